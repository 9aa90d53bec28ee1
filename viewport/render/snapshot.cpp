#include "viewport/render/snapshot.h"

#include "platform/headless_gl.h"
#include "viewport/render/gl_loader.h"
#include "viewport/render/targets.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Renderer)

namespace hoophole {
namespace {

Result<Image> readPicture(const glm::ivec2& size) {
    Image image(size.x, size.y, {});
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        return fail("cannot draw a picture of {0} x {1} pixels: OpenGL error {2}", size.x, size.y, error);
    }
    const auto row = [&](int y) { return image.pixels().begin() + static_cast<std::ptrdiff_t>(y) * size.x; };
    for (int y = 0; y < size.y / 2; ++y) { // OpenGL's first row is the lowest.
        std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    }
    return image;
}

} // namespace

Result<> takePictures(const Sitting& sitting, const PictureTaker& take) {
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create(Renderer::Quality::High);
    if (!renderer) {
        return Failure(renderer.error());
    }
    ColorTarget target(0);
    Camera camera = sitting.camera;
    for (int number = 0; number < sitting.turntableFrames; ++number) {
        target.bind(sitting.size);
        (*renderer)->draw(sitting.frame, sitting.lighting, camera, sitting.overlay, {target.name(), sitting.size});
        if (Result<> taken =
                readPicture(sitting.size).and_then([&](const Image& image) { return take(image, number); });
            !taken) {
            return taken;
        }
        camera.orbit(fullTurn / sitting.turntableFrames, 0);
    }
    return {};
}

Result<> takePicturesOffscreen(const Sitting& sitting, const PictureTaker& take) {
    const HeadlessGl context;
    if (!context.isCurrent()) {
        return fail("cannot draw without OpenGL 3.3; install the driver of the graphics card (on Debian, libegl-mesa0 "
                    "and libgl1-mesa-dri)");
    }
    loadGl(HeadlessGl::findFunction);
    return takePictures(sitting, take);
}

Result<Image> takeSnapshot(const Frame& frame, const Camera& camera, const glm::ivec2& size, const Overlay& overlay,
                           const Lighting& lighting) {
    Image taken(1, 1, {});
    return takePicturesOffscreen({frame, lighting, camera, size, overlay},
                                 [&](const Image& image, int) {
                                     taken = image;
                                     return Result<>();
                                 })
        .map([&] { return std::move(taken); });
}

} // namespace hoophole
