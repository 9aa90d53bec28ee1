#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <string>
#include <string_view>

// Windows' own header, and the UTF-16 that its calls take.
namespace hoophole {

/// Each of these gives U+FFFD for what is not valid.
std::wstring utf16From(std::string_view utf8);
std::string utf8From(std::wstring_view utf16);

/// The absolute path in the form that may be longer than 260 characters.
std::wstring extendedPath(const std::string& path);

} // namespace hoophole
