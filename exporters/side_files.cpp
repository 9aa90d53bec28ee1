#include "exporters/side_files.h"

#include "core/document/export_settings.h"
#include "exporters/export.h"
#include "exporters/meshes/static_model.h"
#include "exporters/own_output.h"
#include "files/scene/gltf_outline.h"
#include "files/scene/scene_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

/// An OBJ names its material file, and a DAE its textures, before any geometry.
constexpr qint64 bytesWithReferences = 256'000;

bool hasSuffix(const QString& path, const char* suffix) {
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

bool holds(const QString& path, const std::string& bytes) {
    const QFileInfo file(path);
    return file.isFile() && file.size() == std::ssize(bytes) &&
           QByteArrayView(startOfFile(path, file.size())) == QByteArrayView(bytes);
}

/// The names of the material and texture files that an OBJ, MTL or DAE refers to, directly or not.
QStringList materialFilesOf(const QString& path) {
    static const QRegularExpression reference(R"((?:mtllib +|map_Kd +|<init_from>)([^\s<]+\.(?:mtl|png)))");
    QStringList names;
    if (hasSuffix(path, "obj") || hasSuffix(path, "mtl") || hasSuffix(path, "dae")) {
        const QString text = QString::fromUtf8(startOfFile(path, bytesWithReferences));
        for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
            const QString name = QUrl::fromPercentEncoding(match.captured(1).toUtf8());
            names.append(name);
            if (hasSuffix(path, "obj") && hasSuffix(name, "mtl")) {
                names.append(materialFilesOf(QFileInfo(path).dir().filePath(name)));
            }
        }
    }
    return names;
}

bool usesMaterialStem(const QString& modelPath, const QString& stem) {
    const QStringList names = materialFilesOf(modelPath);
    return names.contains(stem + ".mtl") || names.contains(stem + ".texture1.png");
}

/// A file under this stem that an export to `modelPath` must leave alone, or an empty string.
QString materialFileOfAnother(const QString& modelPath, const QString& stem) {
    const QDir folder = QFileInfo(modelPath).dir();
    const QString library = folder.filePath(stem + ".mtl");
    const QString texture = folder.filePath(stem + ".texture1.png");
    const bool hasLibrary = hasSuffix(modelPath, "obj") && QFileInfo(library).isFile();
    if (!hasLibrary && !QFileInfo(texture).isFile()) {
        return {};
    }
    const bool wasOurs = isOwnOutput(modelPath) && usesMaterialStem(modelPath, stem);
    const auto needsThem = [&](const QString& name) {
        // An earlier release let only namesakes share them. Reading no others keeps a large batch from being quadratic.
        const QString other = folder.filePath(name);
        return (!wasOurs || companionStemOf(other) == stem) && !isSameFile(other, modelPath) &&
               usesMaterialStem(other, stem);
    };
    const bool isTaken =
        (hasLibrary && !wasOurs && !isOwnOutput(library)) ||
        std::ranges::any_of(folder.entryList({"*.obj", "*.dae"}, QDir::Files, QDir::Unsorted), needsThem);
    return !isTaken ? QString() : hasLibrary ? library : texture;
}

void chooseMaterialStem(const QString& modelPath, SideFileNames& names) {
    if (!hasSuffix(modelPath, "obj") && !hasSuffix(modelPath, "dae")) {
        return;
    }
    const QString usual = names.materialStem;
    const QString longer = usual + '.' + QFileInfo(modelPath).suffix().toLower();
    const QRegularExpression longerFile("^(" + QRegularExpression::escape(longer) + R"((?:\.\d+)?)\.(?:mtl|texture))");
    if (const QString earlier = longerFile.match(materialFilesOf(modelPath).value(0)).captured(1); !earlier.isEmpty()) {
        names.materialStem = earlier;
    }
    const QString taken = materialFileOfAnother(modelPath, names.materialStem);
    if (taken.isEmpty()) {
        return;
    }
    names.materialStem = longer;
    for (int number = 2; !materialFileOfAnother(modelPath, names.materialStem).isEmpty(); ++number) {
        names.materialStem = longer + '.' + QString::number(number);
    }
    names.warnings.push_back({.cause = say("belongs to another model, so this export's materials and textures are "
                                           "named {0}.* instead",
                                           names.materialStem.toStdString()),
                              .file = taken.toStdString()});
}

/// The scene in the parameter file, if that is the record of this export of ours. Only a glTF can show that it is not.
std::optional<Scene> recordOf(const QString& modelPath, const QString& parameterFile) {
    if (!QFileInfo(parameterFile).isFile() || !isOwnOutput(modelPath)) {
        return std::nullopt;
    }
    Result<Scene> recorded = loadScene(parameterFile);
    if (recorded && isGltfName(modelPath.toStdString())) {
        if (const Result<Scene> embedded = loadScene(modelPath); !embedded || *embedded != *recorded) {
            return std::nullopt;
        }
    }
    return recorded ? std::optional(std::move(*recorded)) : std::nullopt;
}

/// An export in another format whose record is the usual parameter file, or an empty string.
QString otherOwnerOfParameters(const QString& modelPath, const SideFileNames& usual) {
    for (const QString& suffix : exportSuffixes()) {
        for (QString other : {usual.parameterStem + '.' + suffix, usual.parameterStem + '.' + suffix.toUpper()}) {
            if (!isSameFile(other, modelPath) && !QFileInfo::exists(SideFileNames{other}.parameterFile()) &&
                recordOf(other, usual.parameterFile())) {
                return other;
            }
        }
    }
    return {};
}

void chooseParameterStem(const QString& modelPath, const std::string& parameters, const QString& scenePath,
                         SideFileNames& names) {
    const QString usual = names.parameterFile();
    const QString longer = SideFileNames{modelPath}.parameterFile();
    if (isSameFile(scenePath, usual)) {
        return;
    }
    if (isSameFile(scenePath, longer) || (QFileInfo::exists(modelPath) && QFileInfo::exists(longer))) {
        names.parameterStem = modelPath;
    } else if (const QString owner = holds(usual, parameters) ? QString() : otherOwnerOfParameters(modelPath, names);
               !owner.isEmpty()) {
        names.parameterStem = modelPath;
        names.warnings.push_back(
            {.cause = say("belongs to {0}, so this export's parameter file is {1}",
                          QFileInfo(owner).fileName().toStdString(), QFileInfo(longer).fileName().toStdString()),
             .file = usual.toStdString()});
    }
}

/// As absolute paths. Empty if the model at this path is not Hoophole's.
QStringList filesOfEarlierExport(const QString& modelPath, const SideFileNames& names) {
    if (!isOwnOutput(modelPath)) {
        return {};
    }
    QStringList paths{modelPath};
    for (const QString& name : materialFilesOf(modelPath)) {
        paths.append(QFileInfo(modelPath).dir().filePath(name));
    }
    if (const std::optional<Scene> scene = recordOf(modelPath, names.parameterFile())) {
        paths.append(names.parameterFile());
        if (readExportSettings(scene->exportSettings()).profile == Profile::Unity) {
            for (const SceneObject& object : scene->objects()) {
                paths.append(names.parameterStem + '.' + fileNameFor(object.name) + ".unity.json");
            }
        }
    }
    std::ranges::transform(paths, paths.begin(),
                           [](const QString& path) { return QFileInfo(path).absoluteFilePath(); });
    return paths;
}

} // namespace

SideFileNames usualSideFileNames(const QString& modelPath) {
    return {modelPath.chopped(QFileInfo(modelPath).suffix().size() + 1), companionStemOf(modelPath)};
}

SideFileNames chooseSideFileNames(const QString& modelPath, const std::string& parameters, const QString& scenePath) {
    SideFileNames names = usualSideFileNames(modelPath);
    chooseParameterStem(modelPath, parameters, scenePath, names);
    chooseMaterialStem(modelPath, names);
    return names;
}

Result<std::vector<Error>> keepFilesInTheWay(const ExportProduct& product, const SideFileNames& names) {
    const QStringList listed = filesOfEarlierExport(product.files.front().path, names);
    const QSet<QString> earlier(listed.begin(), listed.end());
    std::vector<Error> warnings;
    return tryEach(product.files,
                   [&](const OutputFile& file) {
                       return earlier.contains(QFileInfo(file.path).absoluteFilePath()) || holds(file.path, file.bytes)
                                  ? Result<>()
                                  : keepBeforeReplacing(file.path, warnings);
                   })
        .map([&] { return std::move(warnings); });
}

} // namespace hoophole
