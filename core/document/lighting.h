#pragma once

#include <cstdint>

namespace hoophole {

enum class Backdrop : std::uint8_t { Day, Dusk, Arena, Studio };

/// How the viewport and the playable page light a scene. It has no part in physics, or in an export's materials.
struct Lighting {
    Backdrop backdrop = Backdrop::Day;
    double sunHeading = -36; ///< Degrees from +Z toward +X. The backdrop turns with it.
    double sunHeight = 0;    ///< Degrees above the horizon. 0 takes the backdrop's.
    double sunStrength = 1;  ///< Multiplies the backdrop's.
    double exposure = 0;     ///< In stops.

    bool operator==(const Lighting&) const = default;
};

} // namespace hoophole
