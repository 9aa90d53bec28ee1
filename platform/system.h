#pragma once

#include <string>

// What one system is called, where it keeps things, and what it offers. Paths here are UTF-8.
namespace hoophole {

/// "linux", "macos" or "windows", as Godot has it too.
const char* systemName();

/// The file of the running program, with links resolved.
std::string programFile();
/// Where a program that ours run for themselves lies, from their folder. It is so in a build and in an installation.
std::string helperPath(const std::string& name);

/// Whether Qt has a display to open windows on. Ask before the application exists: without one, making it aborts.
bool hasDisplay();
/// The plug-in with which Qt needs no display, and still finds the system's fonts.
const char* windowlessQtPlatform();

} // namespace hoophole
