#pragma once

#include "core/prefab/detail.h"
#include "core/prefab/prefab.h"
#include "core/rules/rulebook.h"

namespace hoophole {

/// A court from above, with a basket's centre at the origin and its end line on -Z.
struct CourtLines {
    Bounds floor;
    std::vector<Contour> lines;
    std::vector<Contour> paint; ///< It does not overlap the lines.
    std::vector<Marking> markings;
};

/// `margin` is the floor outside the boundary lines.
CourtLines drawCourt(const CourtRules& rules, bool full, double margin, Detail detail);

} // namespace hoophole
