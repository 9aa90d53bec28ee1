#pragma once

#include "core/document/scene.h"
#include "files/tables/csv.h"

namespace hoophole {

/// What one column of a table of variants holds.
struct TableColumn {
    enum class Role : std::uint8_t {
        Unheaded,
        Name,
        Note,    ///< Its heading starts with #.
        Remarks, ///< Its heading names nothing, and it holds text.
        Field,
    };

    Role role = Role::Unheaded;
    ObjectId object = worldId;
    std::string objectName;
    const ParamSpec* spec = nullptr;
    std::string unit; ///< Of its bare numbers, if its heading gives one.

    [[nodiscard]] bool isNumeric() const {
        return spec != nullptr && (spec->kind() == ParamKind::Number || spec->kind() == ParamKind::Integer);
    }
};

/// A heading names a field by its key or its label, after its object's name unless only one object has it. `rows` has
/// the headings first.
Result<std::vector<TableColumn>> columnsOf(std::span<const CsvRow> rows, const Scene& scene);

/// Whether the row holds only units that suit its columns, and dashes. If so, the columns get those units.
bool takeUnitsFrom(const CsvRow& row, std::vector<TableColumn>& columns);

} // namespace hoophole
