#pragma once

#include "core/document/scene.h"

#include <QString>

#include <span>

namespace hoophole {

/// One row of a table whose columns are `name` and `Object.key`.
struct Variant {
    struct Setting {
        ObjectId object;
        const char* key;
        ParamValue value;
    };

    int row = 0; ///< As a spreadsheet counts.
    std::string name;
    Result<std::vector<Setting>> settings; ///< One for each cell that is not empty, or why the row is bad.

    /// `scene` is the one that the table was read for.
    Result<> applyTo(Scene& scene) const;
};

struct VariantTable {
    std::vector<Variant> variants;
    std::vector<Error> warnings; ///< One for each column or row that is skipped.
};

constexpr int largestTableMegabytes = 8;

/// Reads CSV as a spreadsheet saves it: see docs/variants.md. Bad headings fail it all, and a bad row only itself.
/// Paths in cells are relative to `folder`.
Result<VariantTable> parseVariants(const std::string& bytes, const Scene& scene, const QString& folder);
/// An error names the file.
Result<VariantTable> loadVariants(const QString& path, const Scene& scene);

/// A table to start from: a column for each field of these objects, and one row with their values.
std::string templateTable(const Scene& scene, std::span<const ObjectId> objects);

} // namespace hoophole
