#pragma once

#include "core/rules/rulebook.h"
#include "core/scene/model.h"

namespace hoophole {

/// A court from above, with a basket's centre at the origin and its end line on -Z.
struct CourtLines {
    Bounds floor;
    std::vector<Contour> lines;
    std::vector<Contour> paint; ///< It does not overlap the lines.
    /// "half" (within the boundary, up to the middle), "endLine", "lane" and "threePoint" of that basket. A full court
    /// also has "farLane".
    std::vector<Marking> markings;
};

/// `margin` is the floor outside the boundary lines.
CourtLines drawCourt(const CourtRules& rules, bool full, double margin);

} // namespace hoophole
