#pragma once

#include "core/error.h"

#include <optional>
#include <span>

namespace hoophole {

/// How one table marks decimals and thousands, as far as its separator and its own numbers show.
class NumberFormat {
public:
    /// `cells` are all those of the table's numeric columns.
    NumberFormat(std::span<const std::string> cells, char separator);

    /// The cell as it would be typed after `--set`. It fails for a point that could be either mark.
    [[nodiscard]] Result<std::string> asTyped(const std::string& cell) const;

private:
    bool m_commasAreDecimal; // Spreadsheets separate with semicolons where that is so.
    bool m_pointsMayGroup = false;
    std::optional<char> m_groupingMark; // If some number proves it, and none proves the other.
};

} // namespace hoophole
