#pragma once

#include "core/image/image.h"

#include <functional>
#include <memory>
#include <string>

namespace hoophole {

/// The pixels of a texture. One that is slow to paint is painted when it is first needed, and has a rough draft to show
/// until then. Any thread may use it.
class Bitmap {
public:
    /// The file that a user's texture came in, which an export passes through.
    struct Encoding {
        std::string mimeType;
        std::string bytes; ///< Empty if there is none.
    };

    explicit Bitmap(Image image, Encoding original = {});
    /// `paint` is called at most once, on whichever thread first asks for the image.
    Bitmap(Image draft, std::function<Image()> paint);
    Bitmap(const Bitmap&) = delete;
    Bitmap& operator=(const Bitmap&) = delete;
    ~Bitmap();

    /// It waits until the image is painted.
    [[nodiscard]] const Image& image() const;
    [[nodiscard]] bool isPainted() const;
    [[nodiscard]] const Image& draft() const { return m_draft; }
    [[nodiscard]] const Encoding& original() const { return m_original; }

private:
    struct Painting;

    Image m_draft; // With no painting, this is the image.
    Encoding m_original;
    std::unique_ptr<Painting> m_painting;
};

using SharedBitmap = std::shared_ptr<const Bitmap>;

inline SharedBitmap bitmapOf(Image image) {
    return std::make_shared<const Bitmap>(std::move(image));
}

/// A bitmap of `size` texels a side, whose draft is the same painting at a small size.
SharedBitmap paintedLater(int size, const std::function<Image(int size)>& paint);

/// A bitmap that is made from another, whose draft is made from the other's draft.
SharedBitmap derivedFrom(const SharedBitmap& source, const std::function<Image(const Image&)>& derive);

} // namespace hoophole
