#include "exporters/own_output.h"

#include "exporters/side_files.h"
#include "files/kept_copy.h"
#include "files/models/own_mark.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>
#include <array>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr qint64 inHeader = 512;
constexpr qint64 withChecksums = 256'000;
constexpr qint64 anywhere = 500'000'000;

struct Mark {
    const char* suffix;
    const char* text;
    qint64 within = inHeader; ///< Bytes from the start of the file.
};

constexpr auto marks = std::to_array<Mark>({
    {"glb", R"("generator":"Hoophole )", anywhere},
    {"gltf", R"("generator": "Hoophole )", anywhere},
    {"obj", ownModelMark},
    {"mtl", ownModelMark},
    {"ply", ownModelMark},
    {"stl", ownModelMark},
    {"dae", ownModelMark},
    {"html", R"(<script id="export" type="application/octet-stream")", anywhere},
    {"csv", "angle,speed,made,outcome"},
    {"csv", "name,tier,count,sizeX"},
    {"csv", "row,name,status,file"},
});

/// Release 0.1.0 left only these, as does any other program that uses Assimp.
constexpr auto assimpMarks = std::to_array<Mark>({
    {"obj", "Open Asset Import Library"},
    {"ply", "Open Asset Import Library"},
    {"stl", "AssimpScene"},
    {"dae", "<authoring_tool>Assimp"},
});

bool hasMark(const QString& path, std::span<const Mark> known) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return std::ranges::any_of(known, [&](const Mark& mark) {
        return suffix == mark.suffix && startOfFile(path, mark.within).contains(mark.text);
    });
}

bool hasRecordOfFirstRelease(const QString& modelPath) {
    return std::ranges::any_of(QStringList{modelPath, recordStemOf(modelPath)}, [](const QString& stem) {
        return startOfFile(parameterFileAt(stem), inHeader).contains(R"("version": 1,)");
    });
}

/// Assimp's own header is the same in the files of every program that uses it.
void addMark(OutputFile& file, const QStringList& checksums) {
    const QString suffix = QFileInfo(file.path).suffix().toLower();
    const auto joinedBy = [&](const char* separator) {
        return (QStringList(ownModelMark) + checksums).join(separator).toStdString();
    };
    std::string& bytes = file.bytes;
    if (suffix == "obj" || suffix == "mtl") {
        bytes.insert(0, "# " + joinedBy("\n# ") + '\n');
    } else if (suffix == "stl") {
        const std::string header = joinedBy(" ");
        bytes.replace(0, header.size(), header); // Its first 80 bytes are free text.
    } else if (suffix == "ply") {
        bytes.insert(bytes.find("element "), "comment " + joinedBy(" ") + '\n');
    } else if (suffix == "dae") {
        bytes.insert(bytes.find("<authoring_tool>"), "<!-- " + joinedBy(" ") + " -->");
    }
}

} // namespace

QByteArray startOfFile(const QString& path, qint64 mostBytes) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(std::min(mostBytes, file.size()))
                                                                      : QByteArray();
}

QString checksumOf(std::string bytes) {
    constexpr int digits = 16;
    std::erase(bytes, '\r');
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits);
}

void markStaticModel(std::span<OutputFile> files) {
    QStringList checksums;
    for (OutputFile& file : files.subspan(1)) {
        addMark(file, {});
        checksums.append(checksumOf(file.bytes));
    }
    addMark(files.front(), checksums);
}

bool wasEditedSince(const QString& modelPath, const QString& sidePath) {
    const QByteArray header = startOfFile(modelPath, withChecksums);
    return header.contains(ownModelMark) &&
           !header.contains(checksumOf(startOfFile(sidePath, anywhere).toStdString()).toLatin1());
}

bool isOwnOutput(const QString& path) {
    return hasMark(path, marks) || (hasMark(path, assimpMarks) && hasRecordOfFirstRelease(path));
}

Result<> keepBeforeReplacing(const QString& path, std::vector<Error>& warnings) {
    if (const QFileInfo file(path); !file.isFile() || file.size() == 0) {
        return {};
    }
    return keepCopy(path).map([&](const std::string& copy) {
        warnings.push_back({.cause = say("is replaced; the file that had this name is kept as {0}", copy),
                            .file = path.toStdString()});
    });
}

Result<> keepUnlessOwnOutput(const QString& path, std::vector<Error>& warnings) {
    return isOwnOutput(path) ? Result<>() : keepBeforeReplacing(path, warnings);
}

} // namespace hoophole
