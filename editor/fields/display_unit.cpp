#include "editor/fields/display_unit.h"

#include "core/mesh/rounding.h"
#include "editor/common/language.h"

namespace hoophole {

DisplayUnit::DisplayUnit(const ParamSpec& spec, bool imperial) : m_unit(spec.unit), m_symbol(symbolOf(spec.unit)) {
    if (imperial && m_unit == Unit::Metres) {
        m_symbol = spec.softRange.max <= 3 ? "in" : "ft";
    } else if (imperial && m_unit == Unit::Kilograms) {
        m_symbol = "lb";
    } else if (imperial && m_unit == Unit::MetresPerSecond) {
        m_symbol = "ft/s";
    } else {
        return;
    }
    m_size = parseQuantity(('1' + m_symbol).toStdString(), m_unit).value();
}

QString DisplayUnit::format(double stored, int decimals) const {
    if (decimals != everyDecimal) {
        return withLocalDecimals(QString::number(rounded(stored / m_size, std::pow(10, -decimals)) + 0.0, 'g', 12));
    }
    return withLocalDecimals(m_size == 1 ? QString::fromStdString(toText(stored))
                                         : QString::number(stored / m_size, 'g', 6));
}

Result<double> DisplayUnit::parse(const QString& typed) const {
    const Comma comma = writesDecimalComma() ? Comma::Decimal : Comma::Unknown;
    const bool isBare = m_size != 1 && parseQuantity(typed.toStdString(), Unit::None, comma).has_value();
    return parseQuantity((isBare ? '(' + typed + ')' + m_symbol : typed).toStdString(), m_unit, comma);
}

} // namespace hoophole
