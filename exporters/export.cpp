#include "exporters/export.h"

#include "exporters/engines/reserved_names.h"
#include "exporters/engines/unity_files.h"
#include "exporters/gltf/gltf_scene.h"
#include "exporters/meshes/static_model.h"
#include "exporters/side_files.h"
#include "files/scene/gltf_outline.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_paths.h"

#include <QDir>
#include <QRegularExpression>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

Result<> checkModelName(const QString& modelPath) {
    return checkExportSuffix(QFileInfo(modelPath).suffix()).map_error([&](const Error& error) {
        return inFile(error, modelPath.toStdString()).value();
    });
}

Result<ExportProduct> makeModel(const ExportSet& set, const Scene& saved, const QString& modelPath,
                                const SideFileNames& names, const Progress& progress) {
    if (isGltfName(modelPath.toStdString())) {
        return makeGltf(set, saved, modelPath, progress);
    }
    // It is made under the name that its materials and textures take after.
    const QFileInfo model(modelPath);
    return makeStaticModel(set, model.dir().filePath(names.materialStem + '.' + model.suffix()), progress)
        .map([&](ExportProduct product) {
            product.files.front().path = modelPath;
            return product;
        });
}

Result<ExportProduct> makeFiles(const Scene& scene, const QString& modelPath, const SideFileNames& names,
                                const SceneSource& source, Assets& assets, const Progress& progress) {
    const Result<ExportSet> set = ExportSet::of(scene, assets);
    if (!set) {
        return inFile(set.error(), source.path.toStdString());
    }
    const Scene saved = asSavedAt(scene, modelPath);
    Result<ExportProduct> product = makeModel(*set, saved, modelPath, names, progress);
    if (!product) {
        return inFile(product.error(), modelPath.toStdString());
    }
    if (source.edited || !isSameFile(source.path, names.parameterFile())) {
        product->files.push_back({names.parameterFile(), sceneText(saved)});
    }
    if (set->settings().profile == Profile::Unity) {
        std::ranges::move(makeUnityFiles(*set, saved, names.parameterStem), std::back_inserter(product->files));
    }
    std::ranges::move(set->warnings(), std::back_inserter(product->warnings));
    std::ranges::move(reservedNameWarnings(scene), std::back_inserter(product->warnings));
    return checkInputsSurvive(scene, source, assets, product->paths()).map([&] { return std::move(*product); });
}

} // namespace

QStringList exportSuffixes() {
    return QStringList{"glb", "gltf"} + staticSuffixes();
}

Result<> checkExportSuffix(const QString& suffix) {
    if (!exportSuffixes().contains(suffix, Qt::CaseInsensitive)) {
        return fail("the name of an export must end in .{0}", exportSuffixes().join(", .").toStdString());
    }
    return {};
}

Result<> checkInputsSurvive(const Scene& scene, const SceneSource& source, Assets& assets, const QStringList& outputs) {
    std::vector<QString> used;
    std::set<std::string> inputs = scene.paths();
    inputs.insert(source.otherInputs.begin(), source.otherInputs.end());
    for (const std::string& path : inputs) {
        used.push_back(QString::fromStdString(path));
        if (const auto model = assets.model(path)) {
            std::ranges::transform((*model)->files, std::back_inserter(used), &QString::fromStdString);
        }
    }
    for (const QString& output : outputs) {
        if (isSameFile(source.path, output)) {
            return inFile(
                fail("this export would overwrite the scene's own file with other values; export under another "
                     "name, or save the changes first")
                    .value(),
                source.path.toStdString());
        }
        if (std::ranges::any_of(used, [&](const QString& file) { return isSameFile(file, output); })) {
            return inFile(fail("the scene uses this file for a model or a logo, and this would overwrite it; choose "
                               "another name")
                              .value(),
                          output.toStdString());
        }
    }
    return {};
}

Result<ExportProduct> makeExport(const Scene& scene, const QString& modelPath, const SceneSource& source,
                                 Assets& assets, const Progress& progress) {
    return checkModelName(modelPath).and_then(
        [&] { return makeFiles(scene, modelPath, usualSideFileNames(modelPath), source, assets, progress); });
}

QStringList filesAtRisk(const QString& modelPath, Profile profile) {
    const SideFileNames chosen = chooseSideFileNames(modelPath, {}, {});
    const QFileInfo model(modelPath);
    const QString stem = QRegularExpression::escape(QFileInfo(chosen.parameterStem).fileName());
    const QString materialStem = QRegularExpression::escape(chosen.materialStem);
    const QString suffix = model.suffix().toLower();
    QStringList names{QRegularExpression::escape(model.fileName()), stem + R"(\.params\.json)"};
    if (suffix == "obj") {
        names.append(materialStem + R"(\.mtl)");
    }
    if (suffix == "obj" || suffix == "dae") {
        names.append(materialStem + R"(\.texture\d+\.png)");
    }
    if (profile == Profile::Unity) {
        names.append(stem + R"(\..+\.unity\.json)");
    }
    QStringList paths;
    for (const QString& name : model.dir()
                                   .entryList(QDir::Files | QDir::Hidden)
                                   .filter(QRegularExpression(QRegularExpression::anchoredPattern(names.join('|'))))) {
        paths.append(model.dir().filePath(name));
    }
    return paths;
}

Result<ExportProduct> exportScene(const Scene& scene, const QString& modelPath, const SceneSource& source,
                                  Assets& assets, const Progress& progress) {
    if (const Result<> ready = checkModelName(modelPath).and_then([&] { return checkWritable(modelPath); }); !ready) {
        return Failure(ready.error());
    }
    const SideFileNames names = chooseSideFileNames(modelPath, sceneText(asSavedAt(scene, modelPath)), source.path);
    return (isSameFile(source.path, names.parameterFile()) ? Result<>() : checkWritable(names.parameterFile()))
        .and_then([&] { return makeFiles(scene, modelPath, names, source, assets, progress); })
        .and_then([&](ExportProduct product) {
            return progress.reach(1)
                .and_then([&] { return keepFilesInTheWay(product, names); })
                .and_then([&](const std::vector<Error>& kept) {
                    product.warnings.insert(product.warnings.begin(), kept.begin(), kept.end());
                    product.warnings.insert(product.warnings.begin(), names.warnings.begin(), names.warnings.end());
                    return writeFiles(product.files);
                })
                .map([&] { return std::move(product); });
        });
}

} // namespace hoophole
