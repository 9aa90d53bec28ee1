#pragma once

namespace hoophole {

/// A sphere or a capsule that belongs to the host's own physics, and meets only nets.
struct PusherDef {
    double radius = 0;
    double length = 0;   ///< Between the centres of its ends, along its own Y. It is 0 for a sphere.
    double mass = 0;     ///< 0 if nothing can slow it. A sphere that has a mass can score.
    double friction = 0; ///< Multiplied by the net's.
};

} // namespace hoophole
