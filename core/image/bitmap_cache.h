#pragma once

#include "core/image/bitmap.h"

#include <deque>
#include <unordered_map>

namespace hoophole {

/// Finds a generated bitmap by its recipe, so that an edit paints only the maps that it changes. It knows every one
/// that is in use, and keeps the last few that are not. Use it from one thread at a time.
class BitmapCache {
public:
    /// `recipe` is equal exactly when `make` would give equal pixels.
    SharedBitmap get(const std::string& recipe, const std::function<SharedBitmap()>& make);

private:
    std::unordered_map<std::string, std::weak_ptr<const Bitmap>> m_known;
    std::deque<SharedBitmap> m_recent;
};

} // namespace hoophole
