#include "tests/support/host.h"

namespace hoophole::test {

Finished runUntilItWaits(const QStringList& command, const QString& word) {
    const QString script = R"sh(
        log=$(mktemp)
        env "$@" >/dev/null 2>"$log" &
        for turn in $(seq 600); do
            if grep -q "$0" "$log" || ! kill -0 $!; then break; fi
            sleep 0.1
        done
        sleep 2
        kill -9 $!
        waited=$?
        cat "$log" >&2
        rm "$log"
        exit $waited)sh";
    return runOnLinux("sh", QStringList{"-c", script, word} + command);
}

} // namespace hoophole::test
