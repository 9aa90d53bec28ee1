#include "files/png.h"

#include <QBuffer>
#include <QImage>

#include <algorithm>

namespace hoophole {

std::string encodePng(const Image& image) {
    const bool opaque = std::ranges::all_of(image.pixels(), [](const Image::Pixel& pixel) { return pixel.a == 255; });
    QImage picture = QImage(&image.pixels().front().r, image.width(), image.height(), QImage::Format_RGBA8888)
                         .convertedTo(opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32);
    // Qt would write the screen's resolution, and the editor's files would differ from the command line's.
    constexpr int dotsPerMetre = 3780;
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace hoophole
