#include "platform/file_system.h"

#include "platform/windows/win32.h"

#include <cerrno>
#include <optional>
#include <tuple>

namespace hoophole {
namespace {

constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE openExisting(const std::wstring& path, DWORD access, DWORD sharing) {
    return CreateFileW(path.c_str(), access, sharing, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

/// Some network drives give every file one index, so its size and time are part of what tells it from others.
std::optional<std::tuple<DWORD, DWORD, DWORD, DWORD, DWORD>> identityOf(const std::string& path) {
    HANDLE file = openExisting(extendedPath(path), 0, sharedWithAll);
    if (file == INVALID_HANDLE_VALUE) {
        return std::nullopt;
    }
    BY_HANDLE_FILE_INFORMATION facts{};
    const bool isKnown = GetFileInformationByHandle(file, &facts) != FALSE;
    CloseHandle(file);
    return isKnown ? std::optional(std::tuple(facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow,
                                              facts.nFileSizeLow, facts.ftCreationTime.dwLowDateTime))
                   : std::nullopt;
}

} // namespace

bool areOneFile(const std::string& first, const std::string& second) {
    const auto identity = identityOf(first);
    return identity && identity == identityOf(second);
}

bool isHeldOpen(const std::string& path, FileUse use) {
    const std::wstring name = extendedPath(path);
    if ((GetFileAttributesW(name.c_str()) & FILE_ATTRIBUTE_DIRECTORY) != 0) { // So it is for a missing file too.
        return false;
    }
    // Reading is tried as Qt reads. A rename replaces no file that is open at all, or that is loaded as a library.
    HANDLE file = use == FileUse::Reading ? openExisting(name, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE)
                                          : openExisting(name, FILE_WRITE_DATA | DELETE, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

bool meansNoRoom(int error) {
    return error == ENOSPC;
}

bool hasWindowsFileNames() {
    return true;
}

} // namespace hoophole
