#pragma once

#include <QString>
#include <cstdint>

namespace hoophole {

/// The folder of the running program, with links resolved. It needs no application object on Linux.
QString programFolder();

/// Caps this process's memory, and turns off core dumps, where the system has such limits.
void limitThisProcess(std::uint64_t mostBytes);

} // namespace hoophole
