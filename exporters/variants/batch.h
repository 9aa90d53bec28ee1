#pragma once

#include "exporters/export.h"
#include "files/tables/variant_table.h"

namespace hoophole {

struct BatchJob {
    QString scenePath; ///< Empty for a scene with no file. It is never overwritten, and nor is the table.
    QString tablePath;
    QString folder; ///< It is made if it is missing.
    QString suffix = "glb";
    unsigned threads = 0; ///< 0 for one on each core.
};

/// What came of one variant.
struct BatchRow {
    int row = 0;
    std::string name;
    Result<QStringList> files; ///< The model first.
    std::vector<Error> warnings;
};

struct Batch {
    std::vector<BatchRow> rows;
    std::vector<Error> warnings; ///< Those of no one row.
};

/// In the job's folder: a CSV of what came of each row.
QString reportPathOf(const BatchJob& job);

/// Exports each variant as `FOLDER/NAME.SUFFIX`, and then writes the report. A row that fails leaves the others be. If
/// it is cancelled, the rows that were done stay. `assets` is used on several threads at once.
Result<Batch> exportVariants(const Scene& scene, std::span<const Variant> variants, const BatchJob& job, Assets& assets,
                             const Progress& progress = {});

} // namespace hoophole
