#include "viewport/render/snapshot.h"

#include "viewport/render/targets.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>

namespace hoophole {
namespace {

/// An OpenGL 3.3 core context with no surface, current while this lives.
class HeadlessContext {
public:
    HeadlessContext() {
        constexpr std::array<EGLint, 7> attributes{
            EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
        if (eglInitialize(m_display, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
            m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        }
        m_current = m_context != EGL_NO_CONTEXT &&
                    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_TRUE;
    }
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    ~HeadlessContext() {
        eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(m_display, m_context);
    }

    [[nodiscard]] bool isCurrent() const { return m_current; }

private:
    EGLDisplay m_display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    EGLContext m_context = EGL_NO_CONTEXT;
    bool m_current = false;
};

} // namespace

Result<Image> takeSnapshot(const Frame& frame, const Camera& camera, const glm::ivec2& size, const Overlay& overlay) {
    const HeadlessContext context;
    if (!context.isCurrent()) {
        return fail(
            "cannot draw: EGL offers no OpenGL 3.3 context (on Debian, install libegl-mesa0 and libgl1-mesa-dri)");
    }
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
