#pragma once

#include "core/geometry/color.h"
#include "core/geometry/mesh.h"

#include <span>

namespace hoophole {

/// Any graph of knots, cords and pins, in its object's frame, with the settings that move it.
struct NetRig {
    /// Two knots by index. Its rest length is their distance as generated.
    struct Link {
        std::size_t a;
        std::size_t b;
    };

    std::vector<Vec3> knots;
    std::size_t knotsARow = 1; ///< Only for naming them.
    std::vector<bool> pinned;  ///< For each knot: it never moves in the object's frame.
    std::vector<Link> cords;
    std::vector<Link> springs; ///< Unseen, between knots that are not pinned.

    Color color;
    double cordRadius = 0;
    double knotRadius = 0;      ///< Against balls.
    double mass = 0;            ///< Shared equally among the knots.
    double springStiffness = 0; ///< N/m, of each spring.
    double damping = 0;         ///< Share of velocity lost in 1/50 s.
    double pushStrength = 0;    ///< Share of a ball's overlap that one pass removes.
    double friction = 0;
    int passes = 1;   ///< A step, shared among its substeps; each substep has at least one.
    int substeps = 0; ///< A step; 0 chooses them by need.
    int layer = 0;    ///< Balls on this layer pass through.
    bool cordCollisions = true;
    bool resistsCompression = false;
    bool carried = true; ///< A move of the object shifts the whole net, and not just its pins.

    [[nodiscard]] double restLength(const Link& link) const { return glm::distance(knots[link.a], knots[link.b]); }

    /// One tube a cord, as generated. Each has the same number of vertices, which lie at its two knots by turns.
    [[nodiscard]] Mesh tubes() const;
};

} // namespace hoophole
