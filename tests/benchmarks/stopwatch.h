#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace hoophole::test {

/// The least time, in seconds, that a job has taken. Ratios use it because other load only ever adds time.
struct BestTime {
    double seconds = std::numeric_limits<double>::infinity();

    template <class Job>
    void measure(Job&& job) {
        const auto start = std::chrono::steady_clock::now();
        std::forward<Job>(job)();
        seconds = std::min(seconds, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
};

} // namespace hoophole::test
