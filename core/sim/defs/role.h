#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hoophole {

/// What a collider or a visible part is for. Contact events report it, and code finds parts by it and never by name.
enum class Role : std::uint8_t {
    None,
    Rim,
    Bracket,
    Backboard,
    Support,
    Net,
    Body,    ///< A ball or a prop.
    Surface, ///< The top of a ground.
    Well,    ///< The wall of a hole.
    Wall,    ///< A fixed prop, or the sides of a thick ground.
};

/// In the order of the enumerators, as reports and world definitions spell them.
constexpr std::array<std::string_view, 10> roleNames{"none", "rim",  "bracket", "backboard", "support",
                                                     "net",  "body", "surface", "well",      "wall"};

constexpr std::string_view nameOf(Role role) {
    return roleNames[static_cast<std::size_t>(role)];
}

} // namespace hoophole
