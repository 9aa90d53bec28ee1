#pragma once

#include "viewport/render/renderer.h"

namespace hoophole {

constexpr int largestSnapshot = 8192;

/// Draws one frame with the viewport's renderer, through EGL and with no display.
/// Each side of `size` is from 1 to `largestSnapshot` pixels.
Result<Image> takeSnapshot(const Frame& frame, const Camera& camera, const glm::ivec2& size,
                           const Overlay& overlay = {});

} // namespace hoophole
