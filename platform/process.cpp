#include "platform/process.h"

#include <QCoreApplication>
#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace hoophole {

QString programFolder() {
#ifdef Q_OS_LINUX // Qt's own call needs an application, which would cost every command its start-up time.
    return QFileInfo(QFileInfo("/proc/self/exe").symLinkTarget()).path();
#else
    return QCoreApplication::applicationDirPath();
#endif
}

void limitThisProcess([[maybe_unused]] std::uint64_t mostBytes) {
#ifdef Q_OS_UNIX
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    mostBytes = RLIM_INFINITY; // Their shadow memory counts as data.
#endif
    for (const auto& [resource, most] : {std::pair(RLIMIT_DATA, mostBytes), {RLIMIT_CORE, 0}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
#endif
}

} // namespace hoophole
