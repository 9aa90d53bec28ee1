#include "platform/file_system.h"

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace hoophole {

bool areOneFile(const std::string& first, const std::string& second) {
    std::error_code missing;
    return std::filesystem::equivalent(first, second, missing);
}

bool isHeldOpen(const std::string& /*path*/, FileUse /*use*/) {
    return false;
}

bool meansNoRoom(int error) {
    return error == ENOSPC || error == EDQUOT || error == EFBIG;
}

bool hasWindowsFileNames() {
    return false;
}

} // namespace hoophole
