#include "core/physics/terrain.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double onTheLine = 1e-9;

} // namespace

bool Brink::isClearOf(const Bounds& box) const {
    if (radius > 0) {
        return box.distanceInPlan(origin) >= radius;
    }
    return depthOf(plan(box.centre())) >= glm::dot(glm::abs(outward), plan(box.size())) / 2 - onTheLine;
}

std::array<double, 2> Brink::crossings(const Vec2& from, const Vec2& along) const {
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

std::array<Vec2, 2> Brink::meetings(const Brink& other) const {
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

bool Pit::holds(const Vec3& point) const {
    const double depth = depthOf(point);
    return depth > 0 && depth < hole.wallBottomDepth() && glm::distance(plan(point), centre()) < radius - onTheLine;
}

bool Ground::isSolid(const Vec2& point) const {
    return cells ? cells->isSolid(cells->cellAt(point))
                 : std::ranges::all_of(brinks, [&](const Brink& brink) { return brink.depthOf(point) >= -onTheLine; });
}

bool Ground::isSolidUnder(const Bounds& box) const {
    bool solid = std::ranges::all_of(brinks, [&](const Brink& brink) { return brink.isClearOf(box); });
    if (solid && cells) {
        cells->forCellsUnder({plan(box.centre()), glm::length(plan(box.size())) / 2},
                             [&](const CellGrid::Cell& cell) { solid = solid && cells->isSolid(cell); });
    }
    return solid;
}

Vec2 Ground::clampToSides(Vec2 point) const {
    for (const Brink& brink : brinks) {
        if (brink.radius == 0 && brink.depthOf(point) < 0) {
            point = brink.nearest(point);
        }
    }
    return point;
}

const Pit* Terrain::pitHolding(const Vec3& point, const Pit* except) const {
    const auto found = std::ranges::find_if(pits, [&](const Pit& pit) { return &pit != except && pit.holds(point); });
    return found == pits.end() ? nullptr : &*found;
}

const Pit* Terrain::findPit(ObjectId id) const {
    const auto found = std::ranges::lower_bound(pits, id, {}, &Pit::id);
    return found != pits.end() && found->id == id ? &*found : nullptr;
}

double Terrain::pullAt(const Vec3& point) const {
    double pull = 0;
    for (const Pit& pit : pits) {
        if (pit.hole.pull > pull && pit.depthOf(point) < pit.hole.wallBottomDepth() &&
            glm::distance(plan(point), pit.centre()) < pit.radius) {
            pull = pit.hole.pull;
        }
    }
    return pull;
}

double Terrain::fastestPit() const {
    double fastest = 0;
    for (const Pit& pit : pits) {
        fastest = std::max(fastest, glm::length(pit.velocity));
    }
    return fastest;
}

} // namespace hoophole
