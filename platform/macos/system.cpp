#include "platform/system.h"

#include <mach-o/dyld.h>

#include <cstdint>
#include <filesystem>
#include <system_error>
#include <vector>

namespace hoophole {

const char* systemName() {
    return "macos";
}

std::string programFile() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::vector<char> path(size + 1);
    _NSGetExecutablePath(path.data(), &size);
    std::error_code missing;
    return std::filesystem::canonical(path.data(), missing);
}

std::string helperPath(const std::string& name) {
    return "../libexec/hoophole/" + name;
}

bool hasDisplay() {
    return true;
}

const char* windowlessQtPlatform() {
    return "offscreen";
}

} // namespace hoophole
