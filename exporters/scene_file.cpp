#include "exporters/scene_file.h"

#include "core/params/spelling.h"
#include "exporters/files.h"
#include "exporters/gltf/gltf_outline.h"
#include "exporters/scene_json.h"
#include "exporters/unity_files.h"

#include <QDir>
#include <QRegularExpression>

namespace hoophole {
namespace {

constexpr int largestGltfMegabytes = 500;

/// The folder to which a path is relative. That is the folder as it is named, unless the path's ".." climbs out of a
/// symbolic link, which leads elsewhere than the name suggests.
QDir startOf(const QString& relative, const QDir& folder) {
    const QString climb = QRegularExpression("^(\\.\\./)*").match(relative).captured();
    const QString real = folder.canonicalPath();
    const bool agrees = real.isEmpty() || QDir::cleanPath(real + '/' + climb) ==
                                              QDir(QDir::cleanPath(folder.absoluteFilePath(climb))).canonicalPath();
    return agrees ? folder : QDir(real);
}

} // namespace

Result<OpenedScene> openScene(const QString& path) {
    const bool isExport = isGltfName(path.toStdString());
    const Result<Json> json = isExport ? readFile(path, largestGltfMegabytes).and_then(sceneInGltf)
                                       : readFile(path, largestSceneMegabytes).and_then(parseJson);
    const bool isFlat = json && isFlatObject(*json);
    Result<Scene> scene = json.and_then(sceneFromJson);
    if (!scene) {
        return inFile(scene.error(), path.toStdString());
    }
    resolvePaths(*scene, QFileInfo(path).absolutePath());
    return OpenedScene{std::move(*scene), !isExport && !isFlat};
}

Result<Scene> loadScene(const QString& path) {
    return openScene(path).map([](OpenedScene opened) { return std::move(opened.scene); });
}

Scene asSavedAt(Scene scene, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    scene.changePaths([&](const std::string& file) {
        const QString name = QString::fromStdString(file);
        return startOf(folder.relativeFilePath(name), folder).relativeFilePath(name).toStdString();
    });
    return scene;
}

std::string resolvedPath(const std::string& file, const QString& folder) {
    const QString name = QDir::cleanPath(QString::fromStdString(file));
    return QDir::cleanPath(startOf(name, folder).absoluteFilePath(name)).toStdString();
}

void resolvePaths(Scene& scene, const QString& folder) {
    scene.changePaths([&](const std::string& file) { return resolvedPath(file, folder); });
}

std::string sceneText(const Scene& scene) {
    return formatJson(toJson(scene));
}

Result<> saveScene(const Scene& scene, const QString& path) {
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
