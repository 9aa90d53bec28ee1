#include "core/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

HOOPHOLE_TEXT_CONTEXT(Progress)

namespace hoophole {

Result<> runInParallel(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress,
                       unsigned threads) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto takeWork = [&](const Progress& own) {
        for (std::size_t index = next++; index < count; index = next++) {
            if (!own.reach(static_cast<double>(done) / static_cast<double>(count))) {
                return;
            }
            work(index);
            ++done;
        }
    };
    std::vector<std::future<void>> helpers; // Each hands on an exception, and waits when it is destroyed.
    while (helpers.size() + 1 <
           std::min<std::size_t>(count, threads > 0 ? threads : std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, takeWork, Progress{.stop = progress.stop}));
    }
    takeWork(progress);
    std::ranges::for_each(helpers, &std::future<void>::get);
    return done == count ? Result<>() : fail("cancelled");
}

} // namespace hoophole
