#include "platform/headless_gl.h"

#include "platform/windows/win32.h"

#include <array>
#include <cstdint>

namespace hoophole {
namespace {

/// The driver offers the call that makes a core context only while a context of the old kind is current.
HGLRC createCoreContext(HDC device) {
    // From the extension WGL_ARB_create_context.
    using Create = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
    constexpr int majorVersion = 0x2091;
    constexpr int minorVersion = 0x2092;
    constexpr int profile = 0x9126;
    constexpr int core = 1;
    constexpr std::array attributes{majorVersion, 3, minorVersion, 3, profile, core, 0};

    HGLRC old = wglCreateContext(device);
    if (old == nullptr) {
        return nullptr;
    }
    const auto create = wglMakeCurrent(device, old) != FALSE
                            ? reinterpret_cast<Create>(HeadlessGl::findFunction("wglCreateContextAttribsARB"))
                            : nullptr;
    HGLRC context = create != nullptr ? create(device, nullptr, attributes.data()) : nullptr;
    wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(old);
    return context;
}

/// WGL gives no context without a window, so there is one that is never shown.
HWND createHiddenWindow() {
    WNDCLASSW kind{};
    kind.style = CS_OWNDC;
    kind.lpfnWndProc = DefWindowProcW;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.lpszClassName = L"HoopholeHeadlessGl";
    RegisterClassW(&kind); // It fails harmlessly the second time.
    return CreateWindowExW(0, kind.lpszClassName, L"", WS_POPUP | WS_CLIPCHILDREN | WS_CLIPSIBLINGS, 0, 0, 1, 1,
                           nullptr, nullptr, kind.hInstance, nullptr);
}

} // namespace

struct HeadlessGl::Handles {
    HWND window = createHiddenWindow();
    HGLRC context = nullptr;
};

HeadlessGl::HeadlessGl() : m_handles(std::make_unique<Handles>()) {
    auto& [window, context] = *m_handles;
    if (window == nullptr) {
        return;
    }
    HDC device = GetDC(window);
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof(format);
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    format.iPixelType = PFD_TYPE_RGBA;
    format.cColorBits = 24;
    if (SetPixelFormat(device, ChoosePixelFormat(device, &format), &format) != FALSE) {
        context = createCoreContext(device);
    }
    m_current = context != nullptr && wglMakeCurrent(device, context) != FALSE;
}

HeadlessGl::~HeadlessGl() {
    if (m_handles->context != nullptr) {
        wglMakeCurrent(nullptr, nullptr);
        wglDeleteContext(m_handles->context);
    }
    DestroyWindow(m_handles->window);
}

/// The functions of OpenGL 1.1 are Windows' own. For those a driver answers with a number from -1 to 3.
HeadlessGl::Function HeadlessGl::findFunction(const char* name) {
    const PROC fromDriver = wglGetProcAddress(name);
    const auto number = reinterpret_cast<std::intptr_t>(fromDriver);
    return reinterpret_cast<Function>(
        number >= -1 && number <= 3 ? GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name) : fromDriver);
}

} // namespace hoophole
