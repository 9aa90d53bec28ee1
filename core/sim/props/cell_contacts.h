#pragma once

#include "core/sim/ground/ground_state.h"
#include "core/sim/props/convex_collider.h"

namespace hoophole {

/// Finds where a convex piece meets a ground of cells. No mesh is ever built: the solid cells under the piece are
/// merged into a few slabs when they are needed, so carving costs only the cells that are dropped.
class CellContacts {
public:
    /// `swept` holds the piece through the step. The points are measured from `origin`. The result lasts until the next
    /// call.
    std::span<const ConvexContact> find(const Ground& ground, const CellGrid& cells, const PlacedConvex& piece,
                                        const Bounds& swept, const Closing& closing, const Vec3& origin);

private:
    /// From its first cell up to, but not including, its last.
    struct Slab {
        CellGrid::Cell first;
        CellGrid::Cell last;
    };

    void mergeCells(const CellGrid& cells, const Slab& region);

    ConvexCollider m_collider;
    Convex m_box{BoxShape{Vec3(1)}};
    std::vector<Slab> m_slabs;
    std::vector<ConvexContact> m_contacts;
};

} // namespace hoophole
