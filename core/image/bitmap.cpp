#include "core/image/bitmap.h"

#include <atomic>
#include <mutex>
#include <optional>

namespace hoophole {

struct Bitmap::Painting {
    std::function<Image()> paint;
    std::once_flag once;
    std::atomic<bool> done = false;
    Image image{1, 1, {}};
};

Bitmap::Bitmap(Image image, Encoding original) : m_draft(std::move(image)), m_original(std::move(original)) {}

Bitmap::Bitmap(Image draft, std::function<Image()> paint)
    : m_draft(std::move(draft)), m_painting(std::make_unique<Painting>()) {
    m_painting->paint = std::move(paint);
}

Bitmap::~Bitmap() = default;

const Image& Bitmap::image() const {
    if (!m_painting) {
        return m_draft;
    }
    std::call_once(m_painting->once, [this] {
        m_painting->image = m_painting->paint();
        m_painting->done = true;
    });
    return m_painting->image;
}

bool Bitmap::isPainted() const {
    return !m_painting || m_painting->done;
}

SharedBitmap paintedLater(int size, const std::function<Image(int size)>& paint) {
    constexpr int draftSize = 32;
    return std::make_shared<const Bitmap>(paint(draftSize), [paint, size] { return paint(size); });
}

SharedBitmap derivedFrom(const SharedBitmap& source, const std::function<Image(const Image&)>& derive) {
    return std::make_shared<const Bitmap>(derive(source->draft()),
                                          [source, derive] { return derive(source->image()); });
}

} // namespace hoophole
