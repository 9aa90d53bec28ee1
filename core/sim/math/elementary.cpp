#include "core/sim/math/elementary.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hoophole {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

/// A constant as a leading part with so few bits that its small multiples are exact, and the remainder.
struct Split {
    double lead;
    double rest;

    [[nodiscard]] double subtractedFrom(double value, double times) const {
        return value - times * lead - times * rest;
    }
};

constexpr Split quarterTurn{0x1.921fb544p0, 0x1.0b4611a626331p-34};
constexpr Split doubling{0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

/// x/1 + x³/3 + x⁵/5 + ..., with `square` for x². That is atanh(x), or with a negated square atan(x), for |x| < 0.42.
double oddSeries(double x, double square) {
    double sum = 0;
    for (int power = 43; power > 1; power -= 2) {
        sum = (sum + 1.0 / power) * square;
    }
    return x + x * sum;
}

} // namespace

glm::dvec2 directionAt(double angle) {
    angle = std::abs(angle) > 1e6 ? std::fmod(angle, 2 * pi) : angle;
    const double quarters = std::floor(angle / (pi / 2) + 0.5);
    const double x = quarterTurn.subtractedFrom(angle, quarters);
    double cosine = 0; // These two are Taylor series, less their first terms.
    double sine = 0;
#pragma GCC unroll 8
    for (int power = 16; power > 0; power -= 2) {
        cosine = (1 + cosine) * (x * x * (-1.0 / (power * (power - 1))));
        sine = (1 + sine) * (x * x * (-1.0 / (power * (power + 1))));
    }
    const glm::dvec2 near(1 + cosine, x + x * sine);
    const double quadrant = quarters - 4 * std::floor(quarters / 4);
    const glm::dvec2 turned = quadrant == 1 || quadrant == 3 ? glm::dvec2(-near.y, near.x) : near;
    return quadrant >= 2 ? -turned : turned;
}

double angleOf(double x, double y) {
    const double less = std::min(std::abs(x), std::abs(y));
    const double more = std::max(std::abs(x), std::abs(y));
    const bool nearDiagonal = less > (std::numbers::sqrt2 - 1) * more;
    const double tangent = nearDiagonal ? (less - more) / (less + more) : more > 0 ? less / more : 0;
    double angle = oddSeries(tangent, -tangent * tangent) + (nearDiagonal ? pi / 4 : 0);
    angle = std::abs(y) > std::abs(x) ? pi / 2 - angle : angle;
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

double exponential(double power) {
    power = std::clamp(power, -1000.0, 1000.0);
    const double doublings = std::floor(power / ln2 + 0.5);
    const double x = doubling.subtractedFrom(power, doublings);
    double sum = 0;
    for (int term = 14; term > 0; --term) {
        sum = (1 + sum) * (x / term);
    }
    return std::isnan(power) ? power : std::ldexp(1 + sum, static_cast<int>(doublings));
}

double logarithm(double value) {
    int doublings = 0;
    std::frexp(value * std::numbers::sqrt2, &doublings);
    const double nearOne = std::ldexp(value, 1 - doublings);
    const double ratio = (nearOne - 1) / (nearOne + 1);
    return doubling.subtractedFrom(2 * oddSeries(ratio, ratio * ratio), 1 - doublings);
}

} // namespace hoophole
