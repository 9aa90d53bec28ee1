#pragma once

#include "core/sim/ground/ground_state.h"
#include "core/sim/scenery.h"

namespace hoophole {

class Archive;

/// Cuts the open holes out of a world's grounds. For each ground of cells, it remembers where the holes were when that
/// was last carved.
class GroundCarver {
public:
    /// A ground that has not changed keeps its cells.
    void setGrounds(const Scenery& scenery);

    /// Carves again the cells of each ground on which a hole has opened, closed or passed a threshold.
    void carveCells(std::span<const Hole> holes);

    /// Cells are as they were last carved.
    [[nodiscard]] GroundState carve(std::vector<Hole> holes) const;

    /// `carved` is what `carve` last gave.
    void transfer(Archive& archive, GroundState& carved);

private:
    struct UncutGround {
        ObjectId id;
        Pose pose;
        GroundDef def;
        std::shared_ptr<const CellGrid> cells;
        std::vector<Circle> carved;
    };

    std::vector<UncutGround> m_uncut;
};

} // namespace hoophole
