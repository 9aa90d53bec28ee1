#include "exporters/export.h"

#include "exporters/engines/reserved_names.h"
#include "exporters/engines/unity_files.h"
#include "exporters/gltf/gltf_scene.h"
#include "exporters/meshes/static_model.h"
#include "exporters/own_output.h"
#include "exporters/side_files.h"
#include "files/held_files.h"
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
                                const QString& materialStem, const Progress& progress) {
    if (isGltfName(modelPath.toStdString())) {
        return makeGltf(set, saved, modelPath, progress);
    }
    // It is made under the name that its materials and textures take after.
    const QFileInfo model(modelPath);
    return makeStaticModel(set, model.dir().filePath(materialStem + '.' + model.suffix()), progress)
        .map([&](ExportProduct product) {
            product.files.front().path = modelPath;
            return product;
        });
}

Result<ExportProduct> makeFiles(const Scene& scene, const QString& modelPath, const QString& materialStem,
                                const SceneSource& source, Assets& assets, const Progress& progress) {
    const bool isGltf = isGltfName(modelPath.toStdString());
    const double recordingShare = isGltf && readExportSettings(scene.exportSettings()).record > 0 ? 0.5 : 0;
    const Result<ExportSet> set =
        ExportSet::of(scene, assets, isGltf ? ExportSet::Format::Animated : ExportSet::Format::Static,
                      progress.part(0, recordingShare));
    if (!set) {
        return inFile(set.error(), source.path.toStdString());
    }
    Scene saved = asSavedAt(scene, modelPath);
    saved.setSchemaUri({}); // It may be a path on the author's machine.
    Result<ExportProduct> product = makeModel(*set, saved, modelPath, materialStem, progress.part(recordingShare, 1));
    if (!product) {
        return inFile(product.error(), modelPath.toStdString());
    }
    product->files.push_back({parameterFileAt(recordStemOf(modelPath)), sceneText(saved)});
    if (!isGltf) {
        markStaticModel(product->files);
    }
    if (set->settings().profile == Profile::Unity) {
        addUnityFiles(*product, *set, saved, recordStemOf(modelPath));
    }
    std::ranges::move(set->warnings(), std::back_inserter(product->warnings));
    std::ranges::move(reservedNameWarnings(scene), std::back_inserter(product->warnings));
    return product;
}

/// Leaves out a parameter file that the scene came from unchanged, and fails for any other file that it reads.
Result<ExportProduct> sparingInputs(ExportProduct product, const Scene& scene, const SceneSource& source,
                                    Assets& assets) {
    std::erase_if(product.files, [&](const OutputFile& file) {
        return !source.edited && file.path.endsWith(parameterFileAt({})) && isSameFile(source.path, file.path);
    });
    return checkInputsSurvive(scene, source, assets, product.paths()).map([&] { return std::move(product); });
}

/// As files are on Windows. The name ends in a letter.
bool isFoundInAnyCase(const QString& path) {
    return isSameFile(path.chopped(1) + path.back().toLower(), path.chopped(1) + path.back().toUpper());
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
    return checkModelName(modelPath)
        .and_then([&] { return makeFiles(scene, modelPath, companionStemOf(modelPath), source, assets, progress); })
        .and_then([&](ExportProduct product) { return sparingInputs(std::move(product), scene, source, assets); });
}

QStringList filesAtRisk(const QString& modelPath, Profile profile) {
    std::vector<Error> unheeded;
    const QFileInfo model(modelPath);
    const QString stem = QRegularExpression::escape(model.completeBaseName());
    const QString materialStem = QRegularExpression::escape(chooseMaterialStem(modelPath, unheeded));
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
    const QString pattern = QRegularExpression::anchoredPattern(names.join('|'));
    const QRegularExpression exactly(pattern);
    const QRegularExpression inAnyCase(pattern, QRegularExpression::CaseInsensitiveOption);
    const QDir folder = model.dir();
    QStringList paths;
    for (const QString& name : folder.entryList(QDir::Files | QDir::Hidden).filter(inAnyCase)) {
        if (const QString path = folder.filePath(name); name.contains(exactly) || isFoundInAnyCase(path)) {
            paths.append(path);
        }
    }
    return paths;
}

Result<ExportProduct> exportScene(const Scene& scene, const QString& modelPath, const SceneSource& source,
                                  Assets& assets, const Progress& progress) {
    if (const Result<> ready = checkModelName(modelPath).and_then([&] { return checkWritable(modelPath); }); !ready) {
        return Failure(ready.error());
    }
    const QString parameters = parameterFileAt(recordStemOf(modelPath));
    std::vector<Error> aboutFiles;
    const QString materialStem = chooseMaterialStem(modelPath, aboutFiles);
    const auto write = [&](ExportProduct product) {
        // So that an export that cannot be written leaves no copies behind.
        const auto isFree = [](const OutputFile& file) { return checkNotHeld(file.path, FileUse::Replacing); };
        return tryEach(product.files, isFree)
            .and_then([&] { return keepFilesInTheWay(product, aboutFiles); })
            .and_then([&] { return writeFiles(product.files); })
            .map([&] {
                product.warnings.insert(product.warnings.begin(), aboutFiles.begin(), aboutFiles.end());
                return std::move(product);
            });
    };
    return (isSameFile(source.path, parameters) ? Result<>() : checkWritable(parameters))
        .and_then([&] { return makeFiles(scene, modelPath, materialStem, source, assets, progress); })
        .and_then([&](ExportProduct product) {
            // Under the lock, so that another program's half-written export is not taken for a user's files.
            return progress.reach(1)
                .and_then([&] { return lockNamesakes(modelPath); })
                .and_then([&](const std::unique_ptr<QLockFile>& /*held*/) {
                    addRecordsOfNamesakes(product, source.path, aboutFiles);
                    return sparingInputs(std::move(product), scene, source, assets).and_then(write);
                });
        });
}

} // namespace hoophole
