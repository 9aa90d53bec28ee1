#include "platform/system.h"

#include "platform/windows/win32.h"

namespace hoophole {
namespace {

constexpr DWORD longestPath = 32768;

/// Package managers start a program through a symbolic link. It is empty if the path is no link.
std::wstring targetOfLink(const std::wstring& path) {
    std::wstring target;
    if ((GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return target;
    }
    if (HANDLE file = CreateFileW(path.c_str(), 0, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        file != INVALID_HANDLE_VALUE) {
        target.resize(longestPath);
        target.resize(GetFinalPathNameByHandleW(file, target.data(), longestPath, 0));
        CloseHandle(file);
    }
    return target;
}

} // namespace

const char* systemName() {
    return "windows";
}

std::string programFile() {
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    const std::wstring target = targetOfLink(path);
    return utf8From(target.empty() ? path : target);
}

/// Only there would it find their DLLs.
std::string helperPath(const std::string& name) {
    return name + ".exe";
}

bool hasDisplay() {
    return true;
}

/// Even a service has a desktop, and the offscreen plug-in knows none of Windows' fonts.
const char* windowlessQtPlatform() {
    return "windows";
}

} // namespace hoophole
