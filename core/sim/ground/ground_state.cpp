#include "core/sim/ground/ground_state.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double onTheLine = 1e-9;

} // namespace

bool Boundary::isClearOf(const Bounds& box) const {
    if (radius > 0) {
        return box.distanceInPlan(origin) >= radius;
    }
    return depthOf(plan(box.centre())) >= glm::dot(glm::abs(outward), plan(box.size())) / 2 - onTheLine;
}

std::array<double, 2> Boundary::crossings(const Vec2& from, const Vec2& along) const {
    if (radius == 0) {
        const double rate = glm::dot(along, outward);
        return {std::abs(rate) > 1e-12 ? depthOf(from) / rate : infinity, infinity};
    }
    const Vec2 offset = from - origin;
    const double a = glm::dot(along, along);
    const double b = glm::dot(offset, along);
    const double discriminant = b * b - a * (glm::dot(offset, offset) - squared(radius));
    if (discriminant <= 0) {
        return {infinity, infinity};
    }
    return {(-b - std::sqrt(discriminant)) / a, (-b + std::sqrt(discriminant)) / a};
}

std::array<Vec2, 2> Boundary::meetings(const Boundary& other) const {
    Vec2 from = origin;
    Vec2 along = turnedLeft(outward);
    if (radius > 0) { // Two circles meet on their radical line.
        const Vec2 between = other.origin - origin;
        const double apartSquared = glm::dot(between, between);
        if (apartSquared == 0 || apartSquared > squared(radius + other.radius)) {
            return {Vec2(infinity), Vec2(infinity)};
        }
        from += between * (0.5 + (squared(radius) - squared(other.radius)) / (2 * apartSquared));
        along = turnedLeft(between);
    }
    const auto at = [&](double share) { return std::isfinite(share) ? from + along * share : Vec2(infinity); };
    const auto [first, second] = other.crossings(from, along);
    return {at(first), at(second)};
}

bool Hole::holds(const Vec3& point) const {
    const double depth = depthOf(point);
    return depth > 0 && depth < def->wallBottomDepth() && glm::distance(plan(point), centre()) < radius - onTheLine;
}

bool Ground::isSolid(const Vec2& point) const {
    if (cells) {
        return cells->isSolid(cells->cellAt(point));
    }
    bool solid = true;
    forBoundariesNear(point, 0,
                      [&](const Boundary& boundary) { solid = solid && boundary.depthOf(point) >= -onTheLine; });
    return solid;
}

bool Ground::isSolidUnder(const Bounds& box) const {
    bool solid = true;
    forBoundariesNear(plan(box.centre()), std::max(box.size().x, box.size().z) / 2,
                      [&](const Boundary& boundary) { solid = solid && boundary.isClearOf(box); });
    if (solid && cells) {
        cells->forCellsUnder({plan(box.centre()), glm::length(plan(box.size())) / 2},
                             [&](const CellGrid::Cell& cell) { solid = solid && cells->isSolid(cell); });
    }
    return solid;
}

Vec2 Ground::clampToSides(Vec2 point) const {
    for (const Boundary& boundary : std::span(boundaries).first(sideCount)) {
        if (boundary.depthOf(point) < 0) {
            point = boundary.nearest(point);
        }
    }
    return point;
}

const Hole* GroundState::holeHolding(const Vec3& point, const Hole* except) const {
    std::size_t first = holes.size();
    holeIndex.forEachNear(plan(point), 0, [&](std::size_t index) {
        first = index < first && &holes[index] != except && holes[index].holds(point) ? index : first;
    });
    return first < holes.size() ? &holes[first] : nullptr;
}

const Hole* GroundState::findHole(ObjectId id) const {
    const auto found = std::ranges::lower_bound(holes, id, {}, &Hole::id);
    return found != holes.end() && found->id == id ? &*found : nullptr;
}

double GroundState::pullAt(const Vec3& point) const {
    double pull = 0;
    holeIndex.forEachNear(plan(point), 0, [&](std::size_t index) {
        if (const Hole& hole = holes[index]; hole.def->pull > pull &&
                                             hole.depthOf(point) < hole.def->wallBottomDepth() &&
                                             glm::distance(plan(point), hole.centre()) < hole.radius) {
            pull = hole.def->pull;
        }
    });
    return pull;
}

} // namespace hoophole
