#include "platform/headless_gl.h"

#define GL_SILENCE_DEPRECATION
#include <OpenGL/OpenGL.h>
#include <dlfcn.h>

#include <array>

namespace hoophole {

struct HeadlessGl::Handles {
    CGLContextObj context = nullptr;
};

HeadlessGl::HeadlessGl() : m_handles(std::make_unique<Handles>()) {
    // The profile of 3.2 gives the newest core version that the Mac has.
    const std::array attributes{kCGLPFAOpenGLProfile, static_cast<CGLPixelFormatAttribute>(kCGLOGLPVersion_3_2_Core),
                                CGLPixelFormatAttribute{}};
    CGLPixelFormatObj format = nullptr;
    GLint screens = 0;
    if (CGLChoosePixelFormat(attributes.data(), &format, &screens) == kCGLNoError && format != nullptr) {
        m_current = CGLCreateContext(format, nullptr, &m_handles->context) == kCGLNoError &&
                    CGLSetCurrentContext(m_handles->context) == kCGLNoError;
        CGLReleasePixelFormat(format);
    }
}

HeadlessGl::~HeadlessGl() {
    if (m_handles->context != nullptr) {
        CGLSetCurrentContext(nullptr);
        CGLReleaseContext(m_handles->context);
    }
}

HeadlessGl::Function HeadlessGl::findFunction(const char* name) {
    return reinterpret_cast<Function>(dlsym(RTLD_DEFAULT, name));
}

} // namespace hoophole
