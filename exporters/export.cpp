#include "exporters/export.h"

#include "exporters/files.h"
#include "exporters/gltf_scene.h"
#include "exporters/scene_file.h"

#include <QFileInfo>

namespace hoophole {

QString parameterFileFor(const QString& modelPath) {
    return modelPath.chopped(QFileInfo(modelPath).suffix().size()) + "params.json";
}

Result<QStringList> exportScene(const Scene& scene, const QString& modelPath, const SceneSource& source) {
    const QString suffix = QFileInfo(modelPath).suffix().toLower();
    if (suffix != "glb" && suffix != "gltf") {
        return inFile(fail("the name of an export must end in .glb or .gltf").value(), modelPath.toStdString());
    }
    const QString parameterPath = parameterFileFor(modelPath);
    const bool isOwnParameters = isSameFile(source.path, parameterPath);
    if (isSameFile(source.path, modelPath) || (isOwnParameters && source.edited)) {
        return inFile(fail("this export would overwrite the scene's own file with other values; export under another "
                           "name, or save the changes first")
                          .value(),
                      source.path.toStdString());
    }

    Result<std::string> model = gltfOf(scene, suffix == "glb" ? GltfForm::Binary : GltfForm::Text);
    if (!model) {
        return inFile(model.error(), modelPath.toStdString());
    }
    std::vector<OutputFile> files;
    files.push_back({modelPath, std::move(*model)});
    QStringList paths{modelPath};
    if (!isOwnParameters) {
        files.push_back({parameterPath, sceneText(scene)});
        paths.append(parameterPath);
    }
    return writeFiles(files).map([&] { return paths; });
}

} // namespace hoophole
