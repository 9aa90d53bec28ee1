#include "exporters/side_files.h"

#include "core/document/export_settings.h"
#include "exporters/engines/unity_files.h"
#include "exporters/export.h"
#include "exporters/meshes/static_model.h"
#include "exporters/own_output.h"
#include "files/scene/gltf_outline.h"
#include "files/scene/scene_file.h"
#include "platform/file_names.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

/// An OBJ names its material file, and a DAE its textures, before any geometry.
constexpr qint64 bytesWithReferences = 256'000;
constexpr const char* unityEnding = ".unity.json";

bool hasSuffix(const QString& path, const char* suffix) {
    return QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

std::string contentsOf(const QString& path) {
    return startOfFile(path, QFileInfo(path).size()).toStdString();
}

bool holds(const QString& path, const std::string& bytes) {
    const QFileInfo file(path);
    return file.isFile() && file.size() == std::ssize(bytes) && contentsOf(path) == bytes;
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

/// Whether they are equal, or differ in case where the system ignores that.
bool nameOneFile(const QString& first, const QString& second) {
    return first == second || (foldedName(first) == foldedName(second) && isSameFile(first, second));
}

bool usesMaterialStem(const QString& modelPath, const QString& stem) {
    const QDir folder = QFileInfo(modelPath).dir();
    return std::ranges::any_of(materialFilesOf(modelPath), [&](const QString& name) {
        return nameOneFile(folder.filePath(name), folder.filePath(stem + ".mtl")) ||
               nameOneFile(folder.filePath(name), folder.filePath(stem + ".texture1.png"));
    });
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
        return (!wasOurs || foldedName(companionStemOf(other)) == foldedName(stem)) && !isSameFile(other, modelPath) &&
               usesMaterialStem(other, stem);
    };
    const bool isTaken =
        (hasLibrary && !wasOurs && !isOwnOutput(library)) ||
        std::ranges::any_of(folder.entryList({"*.obj", "*.dae"}, QDir::Files, QDir::Unsorted), needsThem);
    return !isTaken ? QString() : hasLibrary ? library : texture;
}

/// The paths of the record at this stem, the parameter file first. Empty unless that file holds a scene.
QStringList recordAt(const QString& stem) {
    const QString parameters = parameterFileAt(stem);
    const Result<Scene> scene = QFileInfo(parameters).isFile() ? loadScene(parameters) : Failure(Error());
    if (!scene) {
        return {};
    }
    QStringList paths{parameters};
    if (readExportSettings(scene->exportSettings()).profile == Profile::Unity) {
        for (const auto& [object, path] : unityPathsOf(*scene, stem)) {
            paths.append(path);
        }
    }
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

/// Whether the model is an export of ours that this parameter file may describe.
bool mayDescribe(const QString& parameterFile, const QString& modelPath) {
    if (!QFileInfo(parameterFile).isFile() || !isOwnOutput(modelPath)) {
        return false;
    }
    if (!isGltfName(modelPath.toStdString())) {
        return !wasEditedSince(modelPath, parameterFile);
    }
    const Result<Scene> recorded = loadScene(parameterFile);
    const Result<Scene> embedded = loadScene(modelPath);
    return recorded && embedded && *recorded == *embedded;
}

bool hasOwnRecord(const QString& modelPath) {
    return QFileInfo(parameterFileAt(modelPath)).isFile();
}

bool reliesOnUsualRecord(const QString& modelPath) {
    return !hasOwnRecord(modelPath) && mayDescribe(parameterFileAt(recordStemOf(modelPath)), modelPath);
}

/// The files that have this model's name but for another format's suffix.
QStringList namesakesOf(const QString& modelPath) {
    QStringList paths;
    const auto isKnown = [&](const QString& path) {
        return isSameFile(path, modelPath) || (!paths.empty() && isSameFile(path, paths.back()));
    };
    for (const QString& suffix : exportSuffixes()) {
        for (const QString& spelling : {suffix, suffix.toUpper()}) {
            if (const QString path = recordStemOf(modelPath) + '.' + spelling;
                QFileInfo(path).isFile() && !isKnown(path)) {
                paths.append(path);
            }
        }
    }
    return paths;
}

/// The files that an export to this path may replace without a copy.
QStringList replaceableFiles(const QString& modelPath) {
    QStringList paths;
    if (isOwnOutput(modelPath)) {
        paths.append(modelPath);
        for (const QString& name : materialFilesOf(modelPath)) {
            if (const QString path = QFileInfo(modelPath).dir().filePath(name); !wasEditedSince(modelPath, path)) {
                paths.append(path);
            }
        }
    }
    if (mayDescribe(parameterFileAt(modelPath), modelPath)) {
        paths.append(recordAt(modelPath));
    }
    // A namesake's record survives under its whole name.
    const std::string usual = contentsOf(parameterFileAt(recordStemOf(modelPath)));
    if (std::ranges::any_of(QStringList(modelPath) + namesakesOf(modelPath), [&](const QString& model) {
            return holds(parameterFileAt(model), usual) || reliesOnUsualRecord(model);
        })) {
        paths.append(recordAt(recordStemOf(modelPath)));
    }
    return paths;
}

} // namespace

QString recordStemOf(const QString& modelPath) {
    return modelPath.chopped(QFileInfo(modelPath).suffix().size() + 1);
}

QString parameterFileAt(const QString& recordStem) {
    return recordStem + ".params.json";
}

QString chooseMaterialStem(const QString& modelPath, std::vector<Error>& warnings) {
    QString stem = companionStemOf(modelPath);
    if (!hasSuffix(modelPath, "obj") && !hasSuffix(modelPath, "dae")) {
        return stem;
    }
    const QString longer = stem + '.' + QFileInfo(modelPath).suffix().toLower();
    const QRegularExpression longerFile("^(" + QRegularExpression::escape(longer) + R"((?:\.\d+)?)\.(?:mtl|texture))");
    if (const QString earlier = longerFile.match(materialFilesOf(modelPath).value(0)).captured(1); !earlier.isEmpty()) {
        stem = earlier;
    }
    if (const QString taken = materialFileOfAnother(modelPath, stem); !taken.isEmpty()) {
        stem = longer;
        for (int number = 2; !materialFileOfAnother(modelPath, stem).isEmpty(); ++number) {
            stem = longer + '.' + QString::number(number);
        }
        warnings.push_back(
            {.cause = say("belongs to another model, so this export's materials and textures are named {0}.* instead",
                          stem.toStdString()),
             .file = taken.toStdString()});
    }
    return stem;
}

void addRecordsOfNamesakes(ExportProduct& product, const QString& scenePath, std::vector<Error>& warnings) {
    const QString modelPath = product.files.front().path;
    const QString stem = recordStemOf(modelPath);
    const QString parameters = parameterFileAt(stem);
    std::vector<OutputFile> record;
    std::ranges::copy_if(product.files, std::back_inserter(record), [&](const OutputFile& file) {
        return file.path == parameters || file.path.endsWith(unityEnding);
    });
    bool needsOwnRecord = hasOwnRecord(modelPath);
    if (!isSameFile(scenePath, parameters) && !holds(parameters, record.front().bytes)) {
        for (const QString& namesake : namesakesOf(modelPath)) {
            const QStringList displaced = reliesOnUsualRecord(namesake) ? recordAt(stem) : QStringList();
            for (const QString& path : displaced) {
                product.files.push_back({namesake + path.mid(stem.size()), contentsOf(path)});
            }
            if (!displaced.empty()) {
                needsOwnRecord = true;
                const QString name = QFileInfo(namesake).fileName();
                warnings.push_back({.cause = say("is replaced; it described {0}, and is kept as {1}",
                                                 name.toStdString(), parameterFileAt(name).toStdString()),
                                    .file = parameters.toStdString()});
            }
        }
    }
    if (needsOwnRecord) {
        for (OutputFile& file : record) {
            product.files.push_back({modelPath + file.path.mid(stem.size()), std::move(file.bytes)});
        }
    }
}

Result<> keepFilesInTheWay(const ExportProduct& product, std::vector<Error>& warnings) {
    QMultiHash<QString, QString> replaceable; // By their folded paths.
    for (const QString& given : replaceableFiles(product.files.front().path)) {
        const QString path = QFileInfo(given).absoluteFilePath();
        replaceable.insert(foldedName(path), path);
    }
    return tryEach(product.files, [&](const OutputFile& file) {
        const QString path = QFileInfo(file.path).absoluteFilePath();
        const bool mayGo = std::ranges::any_of(replaceable.values(foldedName(path)),
                                               [&](const QString& old) { return nameOneFile(old, path); });
        return mayGo || holds(file.path, file.bytes) ? Result<>() : keepBeforeReplacing(file.path, warnings);
    });
}

} // namespace hoophole
