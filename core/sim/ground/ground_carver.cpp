#include "core/sim/ground/ground_carver.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr int sidesOfAGround = 4;

/// Adds the solid points where two boundaries meet. `first` is a side if either is.
void addCorners(Ground& ground, const Boundary& first, const Boundary& second) {
    for (const Vec2& point : first.meetings(second)) {
        if (std::isfinite(point.x) && ground.isSolid(point)) {
            ground.corners.push_back({point, (first.velocity + second.velocity) / 2.0});
        }
    }
}

void cutCircles(Ground& ground, const std::vector<Hole>& holes) {
    for (const Hole& hole : holes) {
        if (hole.def->cuts(hole.pose.position.y, ground.height)) {
            ground.boundaries.push_back(hole.boundary());
        }
    }
    for (std::size_t second = 0; second < ground.boundaries.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            addCorners(ground, ground.boundaries[first], ground.boundaries[second]);
        }
    }
}

void addSeams(GroundState& groundState, const Hole& first, const Hole& second) {
    const double top = std::min(first.pose.position.y - first.def->wallHoldDepth(),
                                second.pose.position.y - second.def->wallHoldDepth());
    const double bottom = std::max(first.pose.position.y - first.def->wallBottomDepth(),
                                   second.pose.position.y - second.def->wallBottomDepth());
    for (const Vec2& point : first.boundary().meetings(second.boundary())) {
        if (top > bottom && std::isfinite(point.x) && groundState.holeHolding(atHeight(point, top)) == nullptr) {
            groundState.seams.push_back({{point, (first.velocity + second.velocity) / 2.0}, top, bottom});
        }
    }
}

bool isStale(std::span<const Circle> carved, std::span<const Circle> now, const CellCarving& carving) {
    const auto isWithin = [](double change, double threshold) { return change == 0 || change < threshold; };
    return !std::ranges::equal(carved, now, [&](const Circle& a, const Circle& b) {
        return isWithin(glm::distance(a.centre, b.centre), carving.moveThreshold) &&
               isWithin(std::abs(a.radius - b.radius), carving.radiusThreshold);
    });
}

} // namespace

void GroundCarver::setGrounds(const Scenery& scenery) {
    std::vector<UncutGround> uncut;
    for (const auto& [id, object] : scenery) {
        if (const std::optional<GroundDef>& def = object.body->ground) {
            UncutGround& whole =
                uncut.emplace_back(UncutGround{id, object.motion.pose * Pose{atHeight(def->centre, 0)}, *def});
            const auto old = std::ranges::find(m_uncut, id, &UncutGround::id);
            if (old != m_uncut.end() && old->pose == whole.pose && old->def.size == def->size &&
                old->def.cells == def->cells) {
                whole.cells = old->cells;
                whole.carved = old->carved;
            }
        }
    }
    std::ranges::stable_sort(uncut, {}, [](const UncutGround& whole) { return whole.def.area(); });
    m_uncut = std::move(uncut);
}

void GroundCarver::carveCells(std::span<const Hole> holes) {
    for (UncutGround& whole : m_uncut) {
        if (whole.def.cells) {
            const CellCarving& carving = *whole.def.cells;
            std::vector<Circle> openings;
            for (const Hole& hole : holes) {
                if (hole.def->cuts(hole.pose.position.y, whole.pose.position.y)) {
                    openings.push_back({hole.centre(), hole.radius});
                }
            }
            if (!whole.cells || isStale(whole.carved, openings, carving)) {
                whole.cells = std::make_shared<const CellGrid>(whole.pose, whole.def.size.x, carving, openings);
                whole.carved = std::move(openings);
            }
        }
    }
}

GroundState GroundCarver::carve(std::vector<Hole> holes) const {
    GroundState groundState{.holes = std::move(holes)};
    for (const UncutGround& whole : m_uncut) {
        Ground& ground = groundState.grounds.emplace_back(Ground{
            .id = whole.id, .height = whole.pose.position.y, .surface = whole.def.surface, .cells = whole.cells});
        Vec2 outward = plan(whole.pose.orientation * Vec3(1, 0, 0));
        for (int side = 0; side < sidesOfAGround; ++side, outward = turnedLeft(outward)) {
            ground.boundaries.push_back(
                {plan(whole.pose.position) + outward * (whole.def.size[side % 2] / 2), outward});
        }
        if (!whole.cells) {
            cutCircles(ground, groundState.holes);
        }
    }
    for (std::size_t second = 0; second < groundState.holes.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            addSeams(groundState, groundState.holes[first], groundState.holes[second]);
        }
    }
    return groundState;
}

} // namespace hoophole
