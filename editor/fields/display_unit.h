#pragma once

#include "core/params/spec.h"

#include <QString>

namespace hoophole {

/// The unit in which the panel shows one parameter. What is shown never changes what is stored.
class DisplayUnit {
public:
    /// Imperial lengths are in inches for what is usually small, and otherwise in feet.
    DisplayUnit(const ParamSpec& spec, bool imperial);

    [[nodiscard]] const QString& symbol() const { return m_symbol; }
    /// Stored units in one of this.
    [[nodiscard]] double size() const { return m_size; }
    static constexpr int everyDecimal = -1;
    /// Unless it is rounded to some decimals, every digit of a metric value, and six of an imperial one.
    [[nodiscard]] QString format(double stored, int decimals = everyDecimal) const;
    /// To the stored unit. Text with no unit of its own is in this one.
    [[nodiscard]] Result<double> parse(const QString& typed) const;

private:
    Unit m_unit;
    QString m_symbol;
    double m_size = 1;
};

} // namespace hoophole
