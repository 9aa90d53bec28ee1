#include "platform/process_limits.h"

#include <sys/resource.h>

#include <ctime>

namespace hoophole {

void limitThisProcess(std::uint64_t mostBytes) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    mostBytes = RLIM_INFINITY; // Their shadow memory counts as data.
#endif
    const rlimit memory{mostBytes, mostBytes};
    const rlimit nothing{0, 0};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &nothing);
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace hoophole
