#include "files/scene/scene_file.h"

#include "core/params/spelling.h"
#include "files/file_io.h"
#include "files/scene/gltf_outline.h"
#include "files/scene/scene_json.h"
#include "files/scene/scene_paths.h"
#include "files/scene/unity_object.h"

#include <QDir>

HOOPHOLE_TEXT_CONTEXT(SceneFiles)

namespace hoophole {
namespace {

constexpr int largestGltfMegabytes = 500;

} // namespace

Result<OpenedScene> openScene(const QString& path) {
    const bool isExport = isGltfName(path.toStdString());
    bool hasComments = false;
    const auto parse = [&](const std::string& bytes) { return parseSceneJson(bytes, &hasComments); };
    Result<Json> json = isExport ? readFile(path, largestGltfMegabytes).and_then(sceneInGltf)
                                 : readFile(path, largestSceneMegabytes).and_then(parse);
    const bool isFlat = json && isFlatObject(*json);
    Result<Scene> scene = std::move(json).and_then(sceneFromJson);
    if (!scene) {
        return inFile(scene.error(), path.toStdString());
    }
    resolvePaths(*scene, QFileInfo(path).absolutePath());
    return OpenedScene{std::move(*scene), !isExport && !isFlat, hasComments};
}

Result<Scene> loadScene(const QString& path) {
    return openScene(path).map([](OpenedScene opened) { return std::move(opened.scene); });
}

std::string sceneText(const Scene& scene) {
    return formatJson(toJson(scene));
}

Result<> saveScene(const Scene& scene, const QString& path) {
    if (isGltfName(path.toStdString())) {
        return inFile(fail("is the name of an export; a scene's ends in .json").value(), path.toStdString());
    }
    return writeFile({path, sceneText(asSavedAt(scene, path))});
}

QStringList exampleNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/scenes").entryInfoList(QDir::Files, QDir::Name)) {
        names.append(file.completeBaseName());
    }
    return names;
}

Result<Scene> loadExample(const QString& name) {
    std::vector<std::string> names;
    for (const QString& known : exampleNames()) {
        names.push_back(known.toStdString());
    }
    return findWord(name.toStdString(), std::vector<std::string_view>(names.begin(), names.end()))
        .and_then([&](std::size_t at) { return loadScene(QString::fromStdString(":/scenes/" + names[at] + ".json")); });
}

} // namespace hoophole
