#include "tests/support/programs.h"

#include "files/file_io.h"
#include "tests/support/host.h"
#include "tests/support/scenes.h"

#include <QProcess>

namespace hoophole::test {

Finished runProgram(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(-1)) {
        throw std::runtime_error("cannot run " + program.toStdString());
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

Finished cli(const QStringList& arguments) {
    return runProgram("hoophole-cli", arguments);
}

Json jsonFrom(const QStringList& arguments) {
    const Finished run = cli(arguments + QStringList{"--json"});
    if (run.status != 0) {
        throw std::runtime_error(run.err);
    }
    return Json::parse(run.out);
}

std::string validatorComplaints(const QString& path) {
    const Finished run =
        runOnLinux("node", {linuxPathOf(HOOPHOLE_TESTS_DIR "/interop/validate.mjs"), linuxPathOf(path)});
    return run.status == 0 ? "" : "The validator failed: " + run.out + run.err;
}

std::string bytesOf(const QString& path) {
    return must(readFile(path, 100));
}

} // namespace hoophole::test
