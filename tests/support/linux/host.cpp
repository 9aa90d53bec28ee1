#include "tests/support/host.h"

namespace hoophole::test {

Finished runOnLinux(const QString& program, const QStringList& arguments) {
    return runProgram(program, arguments);
}

QString linuxPathOf(const QString& path) {
    return path;
}

QStringList linuxCommandFor(const QString& program) {
    return {program};
}

} // namespace hoophole::test
