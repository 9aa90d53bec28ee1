#include "tests/support/limit_cases.h"

#include "files/file_io.h"
#include "tests/support/host.h"
#include "tests/support/scenes.h"

#include <QFile>
#include <QImage>

namespace hoophole::test {
namespace {

/// With a comma between each two, and its index in place of each {}.
std::string repeated(const char* item, int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += (index == 0 ? "" : ",") + QByteArray(item).replace("{}", QByteArray::number(index)).toStdString();
    }
    return text;
}

} // namespace

std::vector<LimitCase> writeLimitCases(const QString& folder) {
    const auto file = [&](const QString& name, const std::string& bytes, qint64 size = 0) {
        QString path = folder + '/' + name;
        must(writeFile({path, bytes}));
        QFile::resize(path, std::max<qint64>(size, std::ssize(bytes)));
        return path;
    };
    const auto scene = [&](const QString& name, const std::string& objects) {
        return file(name + ".json", R"({"objects": [)" + objects + "]}");
    };
    const auto exported = [&](const QString& path, const QString& assignment = "world.gravity=1") {
        return QStringList{"export", path, "--set", assignment, "-o", folder + "/out.glb"};
    };
    const QString plain = scene("plain", R"({"type": "hoop"}, {"type": "ball"}, {"type": "prop"})");
    QImage wide(8193, 8193, QImage::Format_Mono);
    wide.fill(0);
    wide.save(folder + "/wide.png");
    const std::string row = '[' + repeated("0", 20000) + ']';
    return {
        {"sceneBytes", exported(file("large.json", "{", 64'000'001)), "larger than the limit of 64 MB"},
        {"gltfBytes", exported(file("large.glb", "glTF", 500'000'001)), "larger than the limit of 500 MB"},
        {"endlessFile", exported("/dev/zero"), "larger than the limit of 64 MB"},
        {"nesting", exported(scene("deep", std::string(1'000'000, '['))), "nested more than 32"},
        {"keys", exported(scene("keys", '{' + repeated(R"("key{}": 0)", 1'000'000) + '}')), "more than 250 keys"},
        {"values", exported(scene("values", repeated(row.c_str(), 401))), "more than 8000000 values"},
        {"objects", exported(scene("objects", repeated(R"({"type": "prop"})", 20001))), "at most 20000 objects"},
        {"props",
         exported(
             scene("props", repeated(R"({"type": "city", "params": {"count": 200000, "size": 2000, "seed": {}}})", 6))),
         "limit of 1000000 props"},
        {"holes", exported(scene("holes", repeated(R"({"type": "hole"})", 1001))), "limit of 1000 holes"},
        {"knots", exported(scene("knots", repeated(R"({"type": "hoop"})", 11905))), "limit of 1000000 knots"},
        {"textures",
         exported(scene("textures",
                        repeated(R"({"type": "hoop", "params": {"faceTextureWidth": 4096, "netSubsteps": {}}})", 52))),
         "limit of 500 megapixels"},
        {"pathPoints",
         exported(scene("path", R"({"type": "hole", "params": {"path": [)" + repeated("[0, {}]", 10001) + "]}}")),
         "at most 10000 points"},
        {"faceTexture", exported(plain, "Hoop.faceTextureWidth=4097"), "from 16 to 4096"},
        {"logoPixels", exported(plain, "Hoop.logo=" + folder + "/wide.png"), "limit is 8192 a side"},
        {"modelBytes", exported(plain, "Prop.model=" + file("large.obj", "v", 500'000'001)),
         "larger than the limit of 500 MB"},
        {"seconds", {"simulate", plain, "--seconds", "3601"}, "from 0 to 3600 s"},
        {"trace", {"simulate", plain, "--seconds", "3600", "--trace"}, "a trace of this scene can last at most"},
        {"recording", exported(plain) + QStringList{"--record", "601"}, "from 0 to 600"},
        {"shots", {"shotmap", plain, "--angles", "0:90:1001"}, "from 1 to 1000"},
        {"tableRows",
         {"batch", plain, file("long.csv", QByteArray("name\n").repeated(1'000'000).toStdString()), "-o", folder},
         "more than 10000 rows"},
        {"tableBytes",
         {"batch", plain, file("large.csv", "name", 8'000'001), "-o", folder},
         "larger than the limit of 8 MB"}};
}

Finished cliInAGigabyte(const QStringList& arguments) {
#ifdef __SANITIZE_ADDRESS__
    return cli(arguments);
#elif defined(Q_OS_WIN) // Wine reserves more addresses than that before it uses any.
    return runOnLinux("prlimit", QStringList{"--data=1000000000"} + linuxCommandFor("hoophole-cli") + arguments);
#else
    return runProgram("prlimit", QStringList{"--as=1000000000", "hoophole-cli"} + arguments);
#endif
}

} // namespace hoophole::test
