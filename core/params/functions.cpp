#include "core/params/functions.h"

#include "core/sim/math/math.h"

#include <muParser.h>

#include <limits>
#include <numbers>

namespace hoophole {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

double wholePower(double base, int exponent) {
    double product = 1;
    for (int left = std::abs(exponent); left > 0; left /= 2, base *= base) {
        product *= left % 2 == 1 ? base : 1;
    }
    return exponent < 0 ? 1 / product : product;
}

/// To 14 digits, so that 8^(1/3) is 2 and asin(0.5) is 30.
double tidied(double value) {
    const double size = std::abs(value);
    if (const bool isUsual = size > 1e-9 && size < 1e13; !isUsual) {
        return value;
    }
    const double scale = wholePower(10, 13 - static_cast<int>(std::floor(logarithm(size) / std::numbers::ln10)));
    return std::round(value * scale) / scale;
}

/// To 14 decimals, so that cos(90) is 0.
double tidiedRatio(double ratio) {
    return std::round(ratio * 1e14) / 1e14;
}

double tangent(double degrees) {
    const Vec2 direction = directionAt(glm::radians(degrees));
    return tidiedRatio(direction.y / tidiedRatio(direction.x));
}

double degreesOf(double x, double y) {
    return std::isnan(x + y) ? undefined : tidied(glm::degrees(angleOf(x, y)));
}

double otherLeg(double leg) {
    return std::sqrt((1 - leg) * (1 + leg));
}

double naturalLog(double value) {
    return value > 0 && std::isfinite(value) ? logarithm(value) : undefined;
}

double power(double base, double exponent) {
    if (exponent == std::floor(exponent) && std::abs(exponent) <= 1024) {
        return wholePower(base, static_cast<int>(exponent));
    }
    return base == 0 && exponent > 0 ? 0 : tidied(exponential(exponent * naturalLog(base)));
}

} // namespace

void defineArithmetic(mu::Parser& parser) {
    parser.EnableBuiltInOprt(false); // Only then can ^ be defined.
    parser.DefineOprt("+", +[](double a, double b) { return a + b; }, mu::prADD_SUB);
    parser.DefineOprt("-", +[](double a, double b) { return a - b; }, mu::prADD_SUB);
    parser.DefineOprt("*", +[](double a, double b) { return a * b; }, mu::prMUL_DIV);
    parser.DefineOprt("/", +[](double a, double b) { return a / b; }, mu::prMUL_DIV);
    parser.DefineOprt("^", power, mu::prPOW, mu::oaRIGHT);

    parser.DefineFun("sin", +[](double angle) { return tidiedRatio(directionAt(glm::radians(angle)).y); });
    parser.DefineFun("cos", +[](double angle) { return tidiedRatio(directionAt(glm::radians(angle)).x); });
    parser.DefineFun("tan", tangent);
    parser.DefineFun("asin", +[](double ratio) { return degreesOf(otherLeg(ratio), ratio); });
    parser.DefineFun("acos", +[](double ratio) { return degreesOf(ratio, otherLeg(ratio)); });
    parser.DefineFun("atan", +[](double ratio) { return degreesOf(1, ratio); });
    parser.DefineFun("atan2", +[](double y, double x) { return degreesOf(x, y); });

    parser.DefineFun("exp", exponential);
    parser.DefineFun("ln", naturalLog);
    parser.DefineFun("log", naturalLog);
    parser.DefineFun("log2", +[](double x) { return tidied(naturalLog(x) / std::numbers::ln2); });
    parser.DefineFun("log10", +[](double x) { return tidied(naturalLog(x) / std::numbers::ln10); });
    parser.DefineFun("sinh", +[](double x) { return (exponential(x) - exponential(-x)) / 2; });
    parser.DefineFun("cosh", +[](double x) { return (exponential(x) + exponential(-x)) / 2; });
    parser.DefineFun("tanh", +[](double x) { return 1 - 2 / (exponential(2 * x) + 1); });
    parser.DefineFun("asinh", +[](double x) { return naturalLog(x + std::sqrt(x * x + 1)); });
    parser.DefineFun("acosh", +[](double x) { return naturalLog(x + std::sqrt(x * x - 1)); });
    parser.DefineFun("atanh", +[](double x) { return naturalLog((1 + x) / (1 - x)) / 2; });
}

} // namespace hoophole
