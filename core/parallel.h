#pragma once

#include "core/progress.h"

#include <cstddef>

namespace hoophole {

/// Calls `work` once with each index below `count`, on at most `threads` threads, or on one for each core if that is 0.
/// Progress is reported on the caller's thread. Once cancelled, it starts no more work, waits, and fails.
Result<> runInParallel(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress,
                       unsigned threads = 0);

} // namespace hoophole
