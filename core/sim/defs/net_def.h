#pragma once

#include "core/sim/math/math.h"

namespace hoophole {

/// A net: any graph of knots (particles) and cords (distance constraints), in its object's frame.
struct NetDef {
    /// Joins two knots, by index. Its rest length is their distance in `knots`.
    struct Link {
        std::size_t a;
        std::size_t b;
    };

    std::vector<Vec3> knots;
    std::vector<bool> pinned; ///< For each knot: it never moves in the object's frame.
    std::vector<Link> cords;
    std::vector<Link> springs; ///< Invisible, and only between knots that are not pinned.
    double cordRadius = 0;
    double knotRadius = 0;      ///< For collisions with balls.
    double mass = 0;            ///< Shared among the knots, pins included, by `knotWeights`.
    double springStiffness = 0; ///< N/m, of each spring.
    double damping = 0;         ///< The fraction of its velocity that a knot loses in 1/50 s.
    double pushStrength = 0;    ///< The fraction of a ball's penetration that one iteration removes.
    double friction = 0;
    int passes = 1;      ///< Solver iterations per step, shared among its substeps. Each substep gets at least one.
    int substeps = 0;    ///< Per step. 0 is adaptive.
    int maxSubsteps = 0; ///< A limit on the adaptive ones, which lets cords stretch further. 0 is none.
    int layer = 0;       ///< Balls on this collision layer pass through.
    bool cordCollisions = true;
    bool resistsCompression = false;
    bool carried = true; ///< Moving the object moves the whole net, and not just its pins.

    // With these left as they are, it is the plain Verlet net.
    std::vector<double> knotWeights; ///< For each knot: its mass relative to the others. Empty for equal masses.
    double cordCompliance = 0;       ///< The fraction by which a cord stretches for each newton,
    double stretchLimit = 1;         ///< until it has stretched by this fraction, and gives no more.
    double cordDamping = 0;          ///< N s/m, against slow motion of one end of a cord relative to the other.
    double dragCoefficient = 0;      ///< Of a cord in air, on its length times its width.
    double creepSpeed = 0; ///< Cords roll under a ball that slips more slowly than this, so their friction fades.

    [[nodiscard]] double restLength(const Link& link) const { return glm::distance(knots[link.a], knots[link.b]); }
};

} // namespace hoophole
