#include "core/image/bitmap_cache.h"

namespace hoophole {

SharedBitmap BitmapCache::get(const std::string& recipe, const std::function<SharedBitmap()>& make) {
    constexpr std::size_t mostKept = 32;
    SharedBitmap bitmap = m_known[recipe].lock();
    if (!bitmap) {
        bitmap = make();
        std::erase_if(m_known, [](const auto& entry) { return entry.second.expired(); });
        m_known[recipe] = bitmap;
    }
    std::erase(m_recent, bitmap);
    m_recent.push_back(bitmap);
    if (m_recent.size() > mostKept) {
        m_recent.pop_front();
    }
    return bitmap;
}

} // namespace hoophole
