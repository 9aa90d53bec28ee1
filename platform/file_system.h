#pragma once

#include <cstdint>
#include <string>

// What Qt does not tell of a file. Paths here are UTF-8, and of any length.
namespace hoophole {

/// True for two paths to one file that exists, through links or not.
bool areOneFile(const std::string& first, const std::string& second);

enum class FileUse : std::uint8_t { Reading, Replacing };

/// Whether a program has the file open in a way that rules this use out. Only Windows lets it.
bool isHeldOpen(const std::string& path, FileUse use);
/// The same after a short wait, since a virus scanner or an indexer holds each new file for a moment.
bool staysHeldOpen(const std::string& path, FileUse use);

/// Whether this value of `errno` stands for a full disk, or for a limit on what a user may store.
bool meansNoRoom(int error);

/// Whether this system keeps to Windows' rules for the name of a file.
bool hasWindowsFileNames();

} // namespace hoophole
