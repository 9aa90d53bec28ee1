#include "files/models/reader/time_limit.h"

#include "files/models/model_message.h"
#include "platform/process_limits.h"

#include <condition_variable>
#include <iostream>

namespace hoophole {

TimeLimit::TimeLimit() : m_watchdog([this](const std::stop_token& stop) { watch(stop); }) {}

void TimeLimit::allow(double seconds) {
    constexpr double mostSeconds = 600;
    m_seconds = std::min(m_seconds + seconds, mostSeconds);
}

void TimeLimit::watch(const std::stop_token& stop) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stopped.wait_for(lock, stop, std::chrono::milliseconds(100), [&] { return stop.stop_requested(); })) {
        if (const double allowed = m_seconds; processorSeconds() > allowed) {
            std::cout << static_cast<int>(allowed) << std::flush;
            std::_Exit(readerOutOfTime);
        }
    }
}

} // namespace hoophole
