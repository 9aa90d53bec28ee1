#include "platform/system.h"

#include <QtGlobal>

#include <filesystem>
#include <system_error>

namespace hoophole {

const char* systemName() {
    return "linux";
}

std::string programFile() {
    std::error_code noProc;
    return std::filesystem::read_symlink("/proc/self/exe", noProc);
}

std::string helperPath(const std::string& name) {
    return "../libexec/hoophole/" + name;
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

const char* windowlessQtPlatform() {
    return "offscreen";
}

} // namespace hoophole
