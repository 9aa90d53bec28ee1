#pragma once

#include <cstdint>

namespace hoophole {

/// A body meets what is on a layer in its mask, and two bodies meet if either would. Scenery's mask is not read.
struct CollisionLayers {
    std::uint32_t layers = 1;
    std::uint32_t mask = UINT32_MAX;

    bool operator==(const CollisionLayers&) const = default;
};

} // namespace hoophole
