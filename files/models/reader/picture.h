#pragma once

#include "core/scene/assets.h"

#include <QImage>

namespace hoophole {

/// The picture, which is not null, shrunk if it is over 2048 pixels a side.
std::shared_ptr<const Image> textureFrom(const QImage& picture, Qt::AspectRatioMode aspect);

/// One part that wears the file's picture, upright as a photo's tags say.
Result<ImportedModel> readPicture(const QString& path);

} // namespace hoophole
