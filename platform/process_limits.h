#pragma once

#include <cstdint>

namespace hoophole {

/// Caps this process's memory, and makes a crash end it at once, with no dump and no dialog.
void limitThisProcess(std::uint64_t mostBytes);

/// What all of this process's threads have used. Waiting does not count.
double processorSeconds();

} // namespace hoophole
