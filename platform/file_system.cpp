#include "platform/file_system.h"

#include <chrono>
#include <thread>

namespace hoophole {

bool staysHeldOpen(const std::string& path, FileUse use) {
    constexpr int tries = 20;
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (!isHeldOpen(path, use)) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return true;
}

} // namespace hoophole
