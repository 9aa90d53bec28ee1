#include "exporters/scene_file.h"

#include "core/params/spelling.h"
#include "exporters/files.h"
#include "exporters/scene_json.h"

#include <QDir>

namespace hoophole {
namespace {

constexpr int largestSceneMegabytes = 64;

} // namespace

Result<Scene> loadScene(const QString& path) {
    Result<Scene> scene = readFile(path, largestSceneMegabytes).and_then(parseJson).and_then(sceneFromJson);
    if (!scene) {
        return inFile(scene.error(), path.toStdString());
    }
    return scene;
}

std::string sceneText(const Scene& scene) {
    return formatJson(toJson(scene));
}

Result<> saveScene(const Scene& scene, const QString& path) {
    return writeFile({path, sceneText(scene)});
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
