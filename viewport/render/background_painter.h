#pragma once

#include "core/image/bitmap.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace hoophole {

/// Paints bitmaps on a thread of its own. Destroying it waits for the one in hand.
class BackgroundPainter {
public:
    /// They take the place of those that it has not begun, which an edit may have made needless.
    void want(std::vector<SharedBitmap> bitmaps);

private:
    void run(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<SharedBitmap> m_wanted;
    std::jthread m_thread;
};

} // namespace hoophole
