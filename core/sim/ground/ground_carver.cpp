#include "core/sim/ground/ground_carver.h"

#include <algorithm>

namespace hoophole {
namespace {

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
    const std::vector<Boundary>& boundaries = ground.boundaries;
    ground.circleIndex.assign(Ground::sideCount, boundaries.size(), [&](std::size_t index) {
        return std::pair(boundaries[index].origin, boundaries[index].radius);
    });
    for (const Boundary& second : boundaries) {
        ground.forBoundariesNear(second.origin, second.radius, [&](const Boundary& first) {
            if (&first < &second) {
                addCorners(ground, first, second);
            }
        });
    }
    ground.cornerIndex.assign(0, ground.corners.size(),
                              [&](std::size_t index) { return std::pair(ground.corners[index].point, 0.0); });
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
    const std::vector<Hole>& open = groundState.holes;
    groundState.holeIndex.assign(
        0, open.size(), [&](std::size_t index) { return std::pair(open[index].centre(), open[index].radius); });
    for (const UncutGround& whole : m_uncut) {
        groundState.highestOpening = std::max(groundState.highestOpening, whole.pose.position.y);
        Ground& ground = groundState.grounds.emplace_back(Ground{
            .id = whole.id, .height = whole.pose.position.y, .surface = whole.def.surface, .cells = whole.cells});
        Vec2 outward = plan(whole.pose.orientation * Vec3(1, 0, 0));
        for (int side = 0; side < static_cast<int>(Ground::sideCount); ++side, outward = turnedLeft(outward)) {
            ground.boundaries.push_back(
                {plan(whole.pose.position) + outward * (whole.def.size[side % 2] / 2), outward});
        }
        if (!whole.cells) {
            cutCircles(ground, groundState.holes);
        }
    }
    for (const Hole& second : open) {
        groundState.topHoleSpeed = std::max(groundState.topHoleSpeed, glm::length(second.velocity));
        groundState.highestOpening = std::max(groundState.highestOpening, second.pose.position.y);
        groundState.holeIndex.forEachNear(second.centre(), second.radius, [&](std::size_t first) {
            if (&open[first] < &second) {
                addSeams(groundState, open[first], second);
            }
        });
    }
    groundState.seamIndex.assign(0, groundState.seams.size(), [&](std::size_t index) {
        return std::pair(groundState.seams[index].corner.point, 0.0);
    });
    return groundState;
}

} // namespace hoophole
