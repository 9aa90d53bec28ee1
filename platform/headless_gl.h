#pragma once

#include <memory>

namespace hoophole {

/// An OpenGL 3.3 core context that shows no window and draws only into framebuffer objects.
/// It is current while this lives.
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
    struct Handles;

    std::unique_ptr<Handles> m_handles;
    bool m_current = false;
};

} // namespace hoophole
