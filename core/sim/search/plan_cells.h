#pragma once

#include "core/sim/math/math.h"

#include <cstdint>

namespace hoophole {

/// The place of a square in a grid that is seen from above. Neither number is negative.
using PlanCell = glm::ivec2;

inline PlanCell planCellAt(const Vec2& point, double cellsAMetre) {
    constexpr double furthest = 1e8;
    return {glm::clamp(point * cellsAMetre, -furthest, furthest) + furthest};
}

/// Its high bits are the best mixed.
inline std::uint32_t cellHashOf(const PlanCell& cell) {
    return static_cast<std::uint32_t>(cell.x) * 0x9E3779B1U + static_cast<std::uint32_t>(cell.y) * 0x6A09E667U;
}

/// A rectangle of cells, which includes both of these.
struct PlanSpan {
    PlanCell first;
    PlanCell last;

    [[nodiscard]] double area() const { return (last.x - first.x + 1.0) * (last.y - first.y + 1.0); }
    /// Row by row.
    template <class Visit>
    void forEach(Visit visit) const {
        for (PlanCell cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                visit(cell);
            }
        }
    }
    bool operator==(const PlanSpan&) const = default;
};

} // namespace hoophole
