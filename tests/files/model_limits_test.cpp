#include "files/file_io.h"
#include "files/json_text.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"

#include <QImage>
#include <QTemporaryDir>

#ifndef _WIN32
#include <csignal>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace hoophole::test {
namespace {

constexpr const char* triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n";

/// Every node shows one mesh, whose vertices are all zeros and so take no room in the file.
Json gltfOfZeros(int nodes, int vertices) {
    Json gltf = Json::parse(R"({"asset": {"version": "2.0"}, "accessors": [{"componentType": 5126, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 0}}]}]})");
    gltf["accessors"][0]["count"] = vertices;
    gltf["nodes"] = std::vector(static_cast<std::size_t>(nodes), Json{{"mesh", 0}});
    return gltf;
}

} // namespace

/// The limits of the process that reads a model.
class ModelLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void timeThatABusyMachineWithholdsDoesNotCount() {
#ifdef _WIN32
        QSKIP("Windows has no signal that pauses a process. tests/windows pauses the reader in its way.");
#else
        QImage picture(4096, 4096, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(m_folder.filePath("big.png")));
        write("tile.mtl", "newmtl a\nmap_Kd big.png\n");
        const std::string path = write("tile.obj", std::string("mtllib tile.mtl\n") + triangle);
        const pid_t loader = fork();
        QVERIFY(loader >= 0);
        setpgid(loader, 0); // The loader and its reader are paused together.
        if (loader == 0) {
            std::_Exit(ModelFiles().model(path) ? 0 : 1);
        }
        for (int turn = 0; turn < 8; ++turn) {
            usleep(20'000);
            kill(-loader, SIGSTOP);
            sleep(1);
            kill(-loader, SIGCONT);
        }
        int status = -1;
        waitpid(loader, &status, 0);
        QCOMPARE(status, 0);
#endif
    }

    void aLimitThatIsReachedIsCalledALimit() {
        CHECK_MENTIONS(causeOf(gltfOfZeros(30'000, 300'000)), "limit of 5 s of processor time");
        CHECK_MENTIONS(causeOf(gltfOfZeros(1, 20'000'000)), "limit of 50000000 numbers");
        write("huge.ppm", "P6 32000 32000 255 "); // Only a header, which asks for 4 GB.
        write("huge.mtl", "newmtl a\nmap_Kd huge.ppm\n");
        const Assets::Answer huge = ModelFiles().model(write("huge.obj", std::string("mtllib huge.mtl\n") + triangle));
        QVERIFY(!huge);
        CHECK_MENTIONS(huge.error().cause.text(), "limit of 3 GB of memory");
    }

    void aPipeIsNeverWaitedFor() {
#ifdef _WIN32
        QSKIP("No pipe lies in a folder on Windows. tests/windows has its devices.");
#else
        for (const QString name : {"pipe.mtl", "pipe"}) {
            QCOMPARE(mkfifo(qPrintable(m_folder.filePath(name)), 0600), 0);
            const auto model =
                must(ModelFiles().model(write("waits.obj", "mtllib " + name.toStdString() + "\n" + triangle)));
            QCOMPARE(model->warnings.at(0).kind, ImportLoss::Kind::MissingFile);
        }
#endif
    }

private:
    std::string write(const QString& name, const std::string& bytes) {
        must(writeFile({m_folder.filePath(name), bytes}));
        return m_folder.filePath(name).toStdString();
    }

    std::string causeOf(const Json& gltf) {
        const Assets::Answer answer = ModelFiles().model(write("model.gltf", gltf.dump()));
        return answer ? "none" : answer.error().cause.text();
    }

    QTemporaryDir m_folder;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::ModelLimitsTest)
#include "model_limits_test.moc"
