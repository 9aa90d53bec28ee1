#pragma once

#include <atomic>
#include <thread>

namespace hoophole {

/// Ends this process with `readerOutOfTime` once it has used its allowance of processor time, since a damaged file can
/// keep a parser busy for ever. Time spent waiting for a busy machine or a slow disk does not count.
///
/// The allowance starts at a few seconds, and grows with the work that the file turns out to need.
class TimeLimit {
public:
    TimeLimit();

    void allowForBytes(double bytes) { allow(bytes / 1e6); }
    void allowForPixels(double pixels) { allow(pixels / 1e6); }
    void allowForTriangles(double triangles) { allow(triangles / 1e4); }

private:
    void allow(double seconds);
    void watch(const std::stop_token& stop) const;

    std::atomic<double> m_seconds = 5;
    std::jthread m_watchdog;
};

} // namespace hoophole
