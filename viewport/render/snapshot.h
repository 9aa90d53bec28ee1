#pragma once

#include "viewport/render/renderer.h"

#include <functional>

namespace hoophole {

constexpr int largestSnapshot = 8192;
constexpr int mostTurntableFrames = 3600;

/// What to take pictures of. Each side of `size` is from 1 to `largestSnapshot` pixels.
struct Sitting {
    const Frame& frame;
    Lighting lighting;
    Camera camera;
    glm::ivec2 size;
    Overlay overlay;
    int turntableFrames = 1; ///< The camera orbits its target once, in this many even steps.
};

/// Takes each picture and its number, from 0. A failure ends the sitting.
using PictureTaker = std::function<Result<>(const Image&, int number)>;

/// Draws at the high quality, with the OpenGL context that is current. `take` leaves it current.
Result<> takePictures(const Sitting& sitting, const PictureTaker& take);

/// The same in a context of its own, with no window.
Result<> takePicturesOffscreen(const Sitting& sitting, const PictureTaker& take);

/// One such picture.
Result<Image> takeSnapshot(const Frame& frame, const Camera& camera, const glm::ivec2& size,
                           const Overlay& overlay = {}, const Lighting& lighting = {});

} // namespace hoophole
