#include "core/physics/terrain.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double onTheLine = 1e-9;

Vec2 turnedLeft(const Vec2& direction) {
    return {-direction.y, direction.x};
}

/// Adds the solid points where two brinks meet. `first` is a side if either is.
void addCorners(Ground& ground, const Brink& first, const Brink& second) {
    Vec2 from = first.origin;
    Vec2 along = turnedLeft(first.outward);
    if (first.radius > 0) { // Two circles meet on their radical line.
        const Vec2 between = second.origin - first.origin;
        const double apartSquared = glm::dot(between, between);
        if (apartSquared == 0) {
            return;
        }
        from += between * (0.5 + (squared(first.radius) - squared(second.radius)) / (2 * apartSquared));
        along = turnedLeft(between);
    }
    for (const double share : second.crossings(from, along)) {
        if (std::isfinite(share) && ground.isSolid(from + along * share)) {
            ground.corners.push_back(from + along * share);
        }
    }
}

Ground cutGround(const ObjectState& object, const Floor& floor, const std::vector<Pit>& pits) {
    Ground ground{.id = object.id, .height = object.pose.position.y, .surface = floor.surface};
    Vec2 outward = plan(object.pose.orientation * Vec3(1, 0, 0));
    for (int side = 0; side < 4; ++side, outward = turnedLeft(outward)) {
        ground.brinks.push_back({plan(object.pose.position) + outward * (floor.size / 2), outward});
    }
    for (const Pit& pit : pits) {
        if (pit.hole.cuts(pit.pose.position.y, ground.height)) {
            ground.brinks.push_back({.origin = pit.centre(), .outward = Vec2(0), .radius = pit.radius});
        }
    }
    for (std::size_t second = 0; second < ground.brinks.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            addCorners(ground, ground.brinks[first], ground.brinks[second]);
        }
    }
    return ground;
}

} // namespace

bool Pit::holds(const Vec3& point) const {
    const double depth = depthOf(point);
    return depth > 0 && depth < hole.wallBottomDepth() && glm::distance(plan(point), centre()) < radius - onTheLine;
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

bool Ground::isSolid(const Vec2& point) const {
    return std::ranges::all_of(brinks, [&](const Brink& brink) { return brink.depthOf(point) >= -onTheLine; });
}

Terrain::Terrain(const Frame& frame) {
    for (const ObjectState& object : frame.objects) {
        if (const std::optional<Hole>& hole = object.model->hole; hole && object.holeOpen) {
            pits.push_back({object.id, object.pose, object.holeRadius, *hole});
        }
    }
    for (const ObjectState& object : frame.objects) {
        if (const std::optional<Floor>& floor = object.model->floor) {
            grounds.push_back(cutGround(object, *floor, pits));
        }
    }
}

const Pit* Terrain::pitHolding(const Vec3& point, const Pit* except) const {
    const auto found = std::ranges::find_if(pits, [&](const Pit& pit) { return &pit != except && pit.holds(point); });
    return found == pits.end() ? nullptr : &*found;
}

const Pit* Terrain::findPit(ObjectId id) const {
    const auto found = std::ranges::find(pits, id, &Pit::id);
    return found == pits.end() ? nullptr : &*found;
}

} // namespace hoophole
