#include "exporters/reports/batch_report.h"

#include <algorithm>

namespace hoophole {

Json batchJson(std::span<const BatchRow> rows, const BatchJob& job) {
    Json listed = Json::array();
    for (const BatchRow& row : rows) {
        Json& entry = listed.emplace_back(Json{{"row", row.row}, {"name", row.name}, {"ok", row.files.has_value()}});
        if (!row.files) {
            entry["error"] = row.files.error().text();
            continue;
        }
        for (const QString& file : *row.files) {
            entry["files"].push_back(file.toStdString());
        }
    }
    return {{"rows", listed}, {"report", reportPathOf(job).toStdString()}};
}

std::string batchText(std::span<const BatchRow> rows, const BatchJob& job) {
    return fmt::format("Exported {} of {} rows; {} lists them\n",
                       std::ranges::count_if(rows, [](const BatchRow& row) { return row.files.has_value(); }),
                       rows.size(), reportPathOf(job).toStdString());
}

} // namespace hoophole
