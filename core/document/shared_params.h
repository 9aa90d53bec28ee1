#pragma once

#include "core/params/spec.h"

#include <memory>

namespace hoophole {

/// An object's parameter values, copied on write. Every edit copies a scene and compares it with the last, and with
/// this neither costs anything for the parameters that the edit left alone. Copies may be used on different threads.
class SharedParams {
public:
    SharedParams() = default;
    SharedParams(ParamValues values) : m_values(std::make_shared<const ParamValues>(std::move(values))) {}

    operator const ParamValues&() const { return values(); }
    [[nodiscard]] const ParamValues& values() const {
        static const ParamValues none;
        return m_values ? *m_values : none;
    }
    [[nodiscard]] std::size_t size() const { return values().size(); }
    const ParamValue& operator[](std::size_t row) const { return values()[row]; }

    /// Returns whether that is a change.
    bool set(std::size_t row, const ParamValue& value) {
        if (values()[row] == value) {
            return false;
        }
        ParamValues changed = values();
        changed[row] = value;
        *this = std::move(changed);
        return true;
    }

    /// Whether one is a copy of the other, and neither has been changed since.
    [[nodiscard]] bool isCopyOf(const SharedParams& other) const { return m_values == other.m_values; }
    bool operator==(const SharedParams& other) const { return isCopyOf(other) || values() == other.values(); }

private:
    std::shared_ptr<const ParamValues> m_values;
};

} // namespace hoophole
