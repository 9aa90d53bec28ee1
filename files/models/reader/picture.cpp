#include "files/models/reader/picture.h"

#include "files/models/reader/svg.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

constexpr QSize largestLogo(2048, 2048);
constexpr int largestPicture = 8192;

Result<QImage> readRaster(const QString& path, TimeLimit& timeLimit) {
    QBuffer padded;
    QImageReader reader(path);
    if (QFile file(path); file.size() < shortestPictureFile && file.open(QIODevice::ReadOnly)) {
        padded.setData(file.readAll().leftJustified(shortestPictureFile, '\0'));
        reader.setDevice(&padded);
    }
    reader.setAutoTransform(true);
    const QSize full = reader.size();
    if (std::max(full.width(), full.height()) > largestPicture) {
        return fail("it is {0} x {1} pixels, and the limit is {2} a side", full.width(), full.height(), largestPicture);
    }
    timeLimit.allowForPixels(1.0 * full.width() * full.height());
    const QImage picture = reader.read();
    if (picture.isNull()) {
        return fail("it is damaged, or is in another format");
    }
    const QSize size =
        picture.size().scaled(picture.size().boundedTo(largestLogo), Qt::KeepAspectRatio).expandedTo({1, 1});
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Image imageOf(const QImage& picture) {
    const QImage straight = picture.convertedTo(QImage::Format_RGBA8888);
    Image image(straight.width(), straight.height(), Color());
    std::copy_n(straight.constBits(), straight.sizeInBytes(), &image.pixels().front().r);
    return image;
}

Image imageOf(const QImage& picture, const QSize& size) {
    const auto scaled = [&](const QImage& source) {
        return imageOf(source.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    };
    Image image = scaled(picture);
    if (picture.hasAlphaChannel() && size != picture.size()) { // Qt has multiplied the colours by their alpha.
        const Image colors = scaled(picture.convertedTo(QImage::Format_ARGB32).convertedTo(QImage::Format_RGB32));
        std::ranges::transform(colors.pixels(), image.pixels(), image.pixels().begin(),
                               [](const Image::Pixel& color, const Image::Pixel& alpha) {
                                   return Image::Pixel(color.r, color.g, color.b, alpha.a);
                               });
    }
    return image;
}

Result<ImportedModel> readPicture(const QString& path, TimeLimit& timeLimit) {
    timeLimit.allowForBytes(static_cast<double>(QFileInfo(path).size()));
    return (path.endsWith(".svg", Qt::CaseInsensitive) ? drawSvg(path, largestLogo, timeLimit)
                                                       : readRaster(path, timeLimit))
        .map([&](const QImage& picture) {
            ImportedModel model{.files = {path.toStdString()}};
            model.parts.emplace_back().material.colorMap.bitmap = bitmapOf(imageOf(picture));
            return model;
        });
}

} // namespace hoophole
