#pragma once

#include "core/prefab/assets.h"

#include <QImage>

namespace hoophole {

/// The picture is not null.
Image imageOf(const QImage& picture);

/// One part that wears the file's picture, upright as a photo's tags say.
Result<ImportedModel> readPicture(const QString& path);

} // namespace hoophole
