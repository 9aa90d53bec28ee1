#include "tests/benchmarks/stopwatch.h"
#include "tests/support/scene_files.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace hoophole::test {
namespace {

/// A whole process: its best time, and its greatest peak of resident memory as GNU time reports it.
struct ProcessCost {
    void measure(const QStringList& command) {
        QProcess process;
        time.measure([&] {
            process.start("time", QStringList{"--format=%M"} + command);
            process.waitForFinished(-1);
        });
        if (process.error() == QProcess::FailedToStart || process.exitCode() != 0) {
            throw std::runtime_error("cannot run " + command.join(' ').toStdString());
        }
        megabytes =
            std::max(megabytes, process.readAllStandardError().trimmed().split('\n').back().toDouble() * 1024 / 1e6);
    }

    BestTime time;
    double megabytes = 0;
};

void exportAgainstBlender(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString cli = QFileInfo(QFileInfo("/proc/self/exe").symLinkTarget()).dir().filePath("hoophole-cli");
    const QStringList ours{cli, "export", scenePath("hoop-and-hole"), "-o", folder.filePath("ours.glb")};
    ProcessCost blender;
    ProcessCost bare;
    ProcessCost withClips;
    while (state.KeepRunning()) {
        blender.measure({"blender", "-b", "--factory-startup", "--python-exit-code", "1", "-P",
                         QString(HOOPHOLE_TESTS_DIR) + "/benchmarks/blender_baseline.py", "--",
                         folder.filePath("blender.glb")});
        bare.measure(ours + QStringList{"--no-clips"});
        withClips.measure(ours);
    }
    state.counters = {{"blenderMs", 1000 * blender.time.seconds},
                      {"blenderMB", blender.megabytes},
                      {"bareMs", 1000 * bare.time.seconds},
                      {"bareRatio", blender.time.seconds / bare.time.seconds},
                      {"clipsMs", 1000 * withClips.time.seconds},
                      {"clipsRatio", blender.time.seconds / withClips.time.seconds},
                      {"clipsMB", withClips.megabytes}};
}

BENCHMARK(exportAgainstBlender)->Iterations(7)->Unit(benchmark::kSecond);

} // namespace
} // namespace hoophole::test
