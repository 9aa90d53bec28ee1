#include "editor/commands/model_import.h"

#include "core/editing/grouping.h"
#include "core/editing/model_rows.h"
#include "core/generators/prop/prop.h"
#include "editor/common/dialogs.h"

#include <QFileInfo>

namespace hoophole {
namespace {

constexpr qsizetype longestStem = 40;

Result<MeasuredModel> measure(const QFileInfo& path, Assets& assets) {
    const FilePath file{path.absoluteFilePath().toStdString()};
    Scene trial;
    return addNew(trial, propType(), propType().label.english, {{"model", file}})
        .and_then([&](ObjectId) -> Result<MeasuredModel> {
            const std::shared_ptr<const Prefab> prefab = buildStage(trial, &assets).start.objects.front().prefab;
            if (const std::optional<Error>& fault = prefab->fault) {
                return Failure(*fault);
            }
            return MeasuredModel{path.completeBaseName().simplified().left(longestStem).toStdString(), file,
                                 prefab->bounds().size()};
        });
}

} // namespace

void importModels(Document& document, const QStringList& paths, const Vec3& focus, QWidget* window) {
    if (paths.empty()) {
        return;
    }
    std::vector<MeasuredModel> models;
    std::vector<Error> errors;
    const std::optional<Result<>> read =
        runWithProgress(window, Document::tr("Reading the model..."), [&](const Progress& progress) {
            StoppableModels assets(document.modelFiles(), progress.stop);
            return tryEach(paths, [&](const QString& path) {
                const Result<MeasuredModel> model = measure(QFileInfo(path), assets);
                model ? models.push_back(*model) : errors.push_back(model.error());
                return progress.reach(static_cast<double>(models.size() + errors.size()) /
                                      static_cast<double>(paths.size()));
            });
        });
    if (!read) {
        return;
    }
    if (!models.empty()) {
        const Result<> added = document.editAndSelect(Document::tr("Import Model"), [&](Scene& scene) {
            return addModelRows(scene, document.stage().start, models, focus);
        });
        if (!added) {
            errors.push_back(added.error());
        }
    }
    showErrors(window, Document::tr("Cannot import the model"), errors);
}

} // namespace hoophole
