#pragma once

namespace hoophole {

/// An OpenGL 3.3 core context that needs no display and has no surface. It is current while this lives.
class HeadlessGl {
public:
    using Function = void (*)();

    HeadlessGl();
    HeadlessGl(const HeadlessGl&) = delete;
    HeadlessGl& operator=(const HeadlessGl&) = delete;
    ~HeadlessGl();

    /// False if the system offers no such context.
    [[nodiscard]] bool isCurrent() const { return m_current; }
    static Function findFunction(const char* name);

private:
    void* m_display;
    void* m_context = nullptr;
    bool m_current = false;
};

} // namespace hoophole
