#pragma once

#include "core/error.h"
#include "files/models/reader/time_limit.h"

#include <QImage>

namespace hoophole {

/// As large as fits `box` in its own shape. It fails, and names the part, if the picture would lack one.
Result<QImage> drawSvg(const QString& path, const QSize& box, TimeLimit& timeLimit);

} // namespace hoophole
