#include "editor/commands/model_import.h"

#include "core/generators/catalogue.h"
#include "editor/commands/object_commands.h"
#include "editor/common/dialogs.h"

#include <QFileInfo>

namespace hoophole {
namespace {

constexpr qsizetype longestName = 40;

/// After its file, where that makes a name that the scene takes.
Result<ObjectId> addProp(Scene& scene, const ObjectType& type, const QString& path) {
    const std::string stem = QFileInfo(path).completeBaseName().simplified().left(longestName).toStdString();
    const Result<ObjectId> named = scene.add(type, scene.freeName(stem));
    return named ? named : scene.add(type, scene.freeName(type.label.english));
}

/// Half the height of the prop that the file makes.
Result<double> measure(const ObjectType& type, const FilePath& file, Assets& assets) {
    Scene trial;
    return trial.add(type, type.label.english)
        .and_then([&](ObjectId id) { return trial.set(id, "model", file); })
        .and_then([&]() -> Result<double> {
            const std::shared_ptr<const Prefab> prefab = buildStage(trial, &assets).start.objects.front().prefab;
            if (const std::optional<Error>& fault = prefab->fault) {
                return Failure(*fault);
            }
            return -prefab->bounds().min.y;
        });
}

} // namespace

void importModel(Document& document, const QString& path, const Vec3& focus, QWidget* window) {
    const ObjectType& type = *findType("prop").value();
    const FilePath file{QFileInfo(path).absoluteFilePath().toStdString()};
    double height = 0;
    const std::optional<Result<>> read =
        runWithProgress(window, Document::tr("Reading the model..."), [&](const Progress& progress) {
            StoppableModels assets(document.modelFiles(), progress.stop);
            return measure(type, file, assets).map([&](double half) { height = half; });
        });
    if (!read) {
        return;
    }
    const Result<> done = read->and_then([&] {
        return document.editAndSelect(Document::tr("Import Model"), [&](Scene& scene) {
            const Vec3 place = freePlace(scene, type, focus + up * height);
            return addProp(scene, type, path).and_then([&](ObjectId id) {
                return scene.set(id, "model", file)
                    .and_then([&] { return scene.set(id, "position", place); })
                    .map([id] { return alone(id); });
            });
        });
    });
    succeeded(window, Document::tr("Cannot import the model"), done);
}

} // namespace hoophole
