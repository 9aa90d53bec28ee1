#include "exporters/own_output.h"

#include "files/kept_copy.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr qint64 inHeader = 512;
constexpr qint64 anywhere = 500'000'000;

struct Mark {
    const char* suffix;
    const char* text;
    qint64 within = inHeader; ///< Bytes from the start of the file.
};

constexpr auto marks = std::to_array<Mark>({
    {"glb", R"("generator":"Hoophole )", anywhere},
    {"gltf", R"("generator": "Hoophole )", anywhere},
    {"obj", "Open Asset Import Library"},
    {"mtl", "Open Asset Import Library"},
    {"ply", "Open Asset Import Library"},
    {"stl", "AssimpScene"},
    {"dae", "<authoring_tool>Assimp"},
    {"html", R"(<script id="export" type="application/octet-stream")", anywhere},
    {"csv", "angle,speed,made,outcome"},
    {"csv", "name,tier,count,sizeX"},
    {"csv", "row,name,status,file"},
});

} // namespace

QByteArray startOfFile(const QString& path, qint64 mostBytes) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(std::min(mostBytes, file.size()))
                                                                      : QByteArray();
}

bool isOwnOutput(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return std::ranges::any_of(marks, [&](const Mark& mark) {
        return suffix == mark.suffix && startOfFile(path, mark.within).contains(mark.text);
    });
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
