#pragma once

#include "core/image/image.h"

#include <string>

namespace hoophole {

/// The bytes of a PNG file, with a palette if that holds it, and an alpha channel only if it is needed. Equal images
/// give equal bytes.
std::string encodePng(const Image& image);

} // namespace hoophole
