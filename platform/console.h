#pragma once

#include <string>
#include <vector>

namespace hoophole {

/// What was typed after the program's name, in UTF-8.
std::vector<std::string> argumentsOf(int argc, char** argv);

/// Call first in `main`. After it, a console shows what `std::cout` and `std::cerr` are given as UTF-8, and a pipe or
/// a file gets the same bytes.
void prepareStandardStreams();

/// For a program with a window, before it prints. False if nobody would see the text, as when Windows has started the
/// program from a shortcut.
bool reachConsole();

/// The word as the system's usual shell takes it for one argument.
std::string quotedForShell(const std::string& word);

} // namespace hoophole
