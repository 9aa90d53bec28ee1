#include "editor/instruments/quantity_text.h"

#include "core/mesh/rounding.h"
#include "editor/common/language.h"
#include "editor/common/preferences.h"

#include <algorithm>

namespace hoophole {
namespace {

/// The symbol, and the grain to which it is shown.
std::pair<const char*, double> shownUnit(Unit unit, double size) {
    const bool imperial = Preferences::isImperial();
    switch (unit) {
    case Unit::Metres:
        if (imperial) {
            return {size < 3.5 ? "in" : "ft", 0.01};
        }
        return size < 3.5 ? std::pair("mm", 0.1) : std::pair("m", 0.001);
    case Unit::Kilograms:
        return imperial ? std::pair("oz", 0.01) : std::pair("g", 0.1);
    case Unit::MetresPerSecond:
        return {imperial ? "ft/s" : "m/s", 0.01};
    default:
        return {symbolOf(unit), 0.01};
    }
}

} // namespace

QString quantityText(double value, Unit unit, double upTo) {
    const std::pair shown = shownUnit(unit, std::max(std::abs(value), upTo));
    const double size = parseQuantity(std::string("1") + shown.first, unit).value();
    const auto number = [&](double stored) {
        return withLocalDecimals(QString::number(rounded(stored / size, shown.second) + 0.0, 'g', 9));
    };
    const QString joint = value < 0 ? " … " : "–";
    return (number(value) + (upTo != 0 && upTo != value ? joint + number(upTo) : "") + ' ' + shown.first).trimmed();
}

} // namespace hoophole
