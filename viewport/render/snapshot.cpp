#include "viewport/render/snapshot.h"

#include "platform/headless_gl.h"
#include "viewport/render/gl_loader.h"
#include "viewport/render/targets.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Renderer)

namespace hoophole {

Result<Image> takeSnapshot(const Frame& frame, const Camera& camera, const glm::ivec2& size, const Overlay& overlay) {
    const HeadlessGl context;
    if (!context.isCurrent()) {
        return fail(
            "cannot draw: EGL offers no OpenGL 3.3 context (on Debian, install libegl-mesa0 and libgl1-mesa-dri)");
    }
    loadGl(HeadlessGl::findFunction);
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create(Renderer::Quality::High);
    if (!renderer) {
        return Failure(renderer.error());
    }
    ColorTarget target(0);
    target.bind(size);
    (*renderer)->draw(frame, camera, overlay, {target.name(), size});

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

} // namespace hoophole
