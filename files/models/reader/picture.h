#pragma once

#include "core/prefab/assets.h"
#include "files/models/reader/time_limit.h"

#include <QImage>

namespace hoophole {

/// Qt 6.8 refuses a WebP file of fewer bytes, as one of a single colour can be. It reads one that zeros make up to
/// this.
constexpr qsizetype shortestPictureFile = 40;

/// The picture is not null.
Image imageOf(const QImage& picture);
/// The same at another size. Texels keep their colour where their alpha is 0, which an opaque material shows.
Image imageOf(const QImage& picture, const QSize& size);

/// One part that wears the file's picture, upright as a photo's tags say.
Result<ImportedModel> readPicture(const QString& path, TimeLimit& timeLimit);

} // namespace hoophole
