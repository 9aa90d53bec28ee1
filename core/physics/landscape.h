#pragma once

#include "core/physics/terrain.h"

namespace hoophole {

/// The grounds of a stage, from which terrain is cut as the holes move. It remembers where the holes were when each
/// ground of cells was last carved.
class Landscape {
public:
    /// A ground that has not changed keeps its cells.
    void setGrounds(const Frame& frame);

    /// Carves again the cells of each ground on which a hole has opened, closed or passed a threshold.
    void carveCells(std::span<const Pit> pits);

    /// Cells are as they were last carved.
    [[nodiscard]] Terrain terrainWith(std::vector<Pit> pits) const;

private:
    struct Plot {
        ObjectId id;
        Pose pose;
        Floor floor;
        std::shared_ptr<const CellGrid> cells;
        std::vector<Circle> carved;
    };

    std::vector<Plot> m_plots;
};

} // namespace hoophole
