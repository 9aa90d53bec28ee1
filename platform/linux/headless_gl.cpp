#include "platform/headless_gl.h"

// With no X server, none of Qt's platforms gives a context. Mesa's surfaceless EGL does.
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace hoophole {

struct HeadlessGl::Handles {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    EGLContext context = EGL_NO_CONTEXT;
};

HeadlessGl::HeadlessGl() : m_handles(std::make_unique<Handles>()) {
    auto& [display, context] = *m_handles;
    constexpr std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    }
    m_current =
        context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

HeadlessGl::~HeadlessGl() {
    eglMakeCurrent(m_handles->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_handles->display, m_handles->context);
}

HeadlessGl::Function HeadlessGl::findFunction(const char* name) {
    return eglGetProcAddress(name);
}

} // namespace hoophole
