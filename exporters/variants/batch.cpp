#include "exporters/variants/batch.h"

#include "core/editing/scene_rules.h"
#include "core/parallel.h"
#include "exporters/meshes/static_model.h"
#include "exporters/own_output.h"
#include "files/file_stem.h"
#include "files/held_files.h"
#include "files/scene/gltf_outline.h"
#include "files/tables/csv.h"
#include "platform/file_names.h"

#include <QDir>

#include <map>

HOOPHOLE_TEXT_CONTEXT(Variants)

namespace hoophole {
namespace {

/// With a dot in front, the file would be hidden.
QString pathFor(const std::string& name, const BatchJob& job) {
    const QString file = fileStemFor(name);
    return QDir(job.folder).filePath((file.startsWith('.') ? "%2E" + file.mid(1) : file) + '.' + job.suffix);
}

/// Equal for two models whose files would be one on some system.
QString clashKeyOf(const QString& path) {
    return foldedName(isGltfName(path.toStdString()) ? QFileInfo(path).completeBaseName() : companionStemOf(path));
}

std::string reportOf(std::span<const BatchRow> rows) {
    std::vector<CsvCells> report{{"row", "name", "status", "file", "message"}};
    for (const BatchRow& row : rows) {
        std::string message;
        for (const Error& note : row.files ? row.warnings : std::vector{row.files.error()}) {
            message += (message.empty() ? "" : "; ") + note.text();
        }
        report.push_back({std::to_string(row.row), asTextCell(row.name), row.files ? "exported" : "failed",
                          asTextCell(row.files ? QFileInfo(row.files->front()).fileName().toStdString() : ""),
                          asTextCell(message)});
    }
    return formatCsv(report);
}

/// No row may write over what the scene or another row reads.
std::vector<std::string> inputsOf(const Scene& scene, std::span<const Variant> variants) {
    std::set<std::string> paths = scene.paths();
    for (const Variant& variant : variants) {
        for (const Variant::Setting& setting : variant.settings.value_or(std::vector<Variant::Setting>())) {
            std::ranges::move(pathsIn(setting.value), std::inserter(paths, paths.end()));
        }
    }
    return {paths.begin(), paths.end()};
}

Result<> prepareFolder(const BatchJob& job) {
    if (isSameFile(reportPathOf(job), job.tablePath) || isSameFile(reportPathOf(job), job.scenePath)) {
        return inFile(fail("the report would overwrite this file; export to another folder").value(),
                      reportPathOf(job).toStdString());
    }
    // A spreadsheet may still hold the last report. That is found out before any row is written.
    return checkPathIsUtf8(job.folder)
        .and_then([&] { return checkNotHeld(reportPathOf(job), FileUse::Replacing); })
        .and_then([&] {
            return QDir().mkpath(job.folder)
                       ? Result<>()
                       : inFile(fail("is not a folder, and cannot be made one").value(), job.folder.toStdString());
        });
}

} // namespace

QString reportPathOf(const BatchJob& job) {
    return QDir(job.folder).filePath("batch-report.csv");
}

Result<Batch> exportVariants(const Scene& scene, std::span<const Variant> variants, const BatchJob& job, Assets& assets,
                             const Progress& progress) {
    Batch batch;
    std::vector<BatchRow>& rows = batch.rows;
    std::map<QString, int> firstRows;
    for (const Variant& variant : variants) {
        BatchRow& row = rows.emplace_back(BatchRow{.row = variant.row, .name = variant.name});
        if (!variant.settings) {
            row.files = Failure(variant.settings.error());
        } else if (const int first = firstRows.try_emplace(clashKeyOf(pathFor(row.name, job)), row.row).first->second;
                   first != row.row) {
            row.files = fail("its files would have the same names as those of row {0}", first);
        }
    }
    const SceneSource source{job.scenePath, true, inputsOf(scene, variants)};
    const auto exportRow = [&](std::size_t index) {
        BatchRow& row = rows[index];
        if (!row.files) {
            return;
        }
        Scene varied = scene;
        row.files = assignWithRules(varied, assets, [&](Scene& changed) { return variants[index].applyTo(changed); })
                        .and_then([&] {
                            return exportScene(varied, pathFor(row.name, job), source, assets, {.stop = progress.stop});
                        })
                        .map([&](const ExportProduct& product) {
                            row.warnings = product.warnings;
                            return product.paths();
                        });
    };
    return checkExportSuffix(job.suffix)
        .and_then([&] { return prepareFolder(job); })
        .and_then([&] { return runInParallel(rows.size(), exportRow, progress, job.threads); })
        .and_then([&] { return progress.reach(1); })
        .and_then([&] { return keepUnlessOwnOutput(reportPathOf(job), batch.warnings); })
        .and_then([&] { return writeFile({reportPathOf(job), reportOf(rows)}); })
        .map([&] { return std::move(batch); });
}

} // namespace hoophole
