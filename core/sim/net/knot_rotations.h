#pragma once

#include "core/sim/defs/net_def.h"

#include <array>

namespace hoophole {

/// How each knot of a net of any shape has turned from rest: the rotation that best carries its cords to where they are
/// now. A skin whose joints only moved would flatten its cords as they swing.
class KnotRotations {
public:
    explicit KnotRotations(const NetDef& net);

    /// `knots` are where all of them are now, in axes in which the net's object has the orientation `object`. The
    /// result is in those axes too. A pin turns only with its object, so that cords stay on their hooks. It allocates
    /// nothing.
    [[nodiscard]] Quat of(std::size_t knot, std::span<const Vec3> knots, const Quat& object = Pose().orientation) const;

private:
    /// One end of a cord.
    struct Neighbour {
        std::size_t knot;
        Vec2 weight; ///< How far it runs along each tangent at rest, over its squared length.
    };

    /// Two directions in the net's surface at a knot, as its cords carry them.
    using Tangents = std::array<Vec3, 2>;

    struct Knot {
        std::size_t begin = 0; ///< Its run of `m_neighbours`, which is empty for a pin.
        std::size_t end = 0;
        Tangents atRest{};
        Quat fromRest{1, 0, 0, 0}; ///< The inverse of the frame of those.
    };

    void weigh(std::size_t knot, std::span<const Vec3> rest);
    [[nodiscard]] Tangents tangentsOf(std::size_t knot, std::span<const Vec3> knots) const;

    std::vector<Knot> m_knots;
    std::vector<Neighbour> m_neighbours;
};

} // namespace hoophole
