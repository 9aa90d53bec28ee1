#include "core/editing/arranging.h"

#include "core/document/placement.h"
#include "core/mesh/rounding.h"
#include "core/params/mirroring.h"

#include <glm/gtc/matrix_transform.hpp>
#include <numeric>
#include <unordered_map>

namespace hoophole {
namespace {

Result<> shift(Scene& scene, ObjectId id, int axis, double distance) {
    Pose move;
    move.position[axis] = distance;
    return carryInWorld(scene, id, move);
}

double sideOf(const Bounds& bounds, int axis, Side side) {
    return std::array{bounds.min, bounds.centre(), bounds.max}[static_cast<std::size_t>(side)][axis];
}

/// Across the plane X = 0 of its parent's frame. Every type is symmetrical about its own such plane.
Result<> reflect(Scene& scene, ObjectId id) {
    const auto flip = [&](const ParamSpec& spec) {
        return scene.set(id, spec.key, mirroredInX(scene.value(id, spec), spec));
    };
    return tryEach(placementSpecs(), flip).and_then([&] {
        return tryEach(scene.find(id)->type->specs,
                       [&](const ParamSpec& spec) { return spec.isPlacement ? flip(spec) : Result<>(); });
    });
}

/// The same with all that is inside it. Of an array's patterns only a path can be reflected, so any other is moved to
/// cover the same place.
Result<> reflectWhole(Scene& scene, const Frame& start, ObjectId root) {
    for (std::vector waiting{root}; !waiting.empty();) {
        const ObjectId id = waiting.back();
        waiting.pop_back();
        Result<> done = reflect(scene, id);
        if (scene.find(id)->type->slotsFor == nullptr) {
            std::ranges::copy(scene.childrenOf(id), std::back_inserter(waiting));
        } else if (const ParamSpec& path = **scene.spec(id, "path"); done && !path.whyUnused(scene.find(id)->params)) {
            done = scene.set(id, path.key, mirroredInX(scene.value(id, path), path));
        } else if (done) {
            const double middle = start.find(id)->pose.toLocal(extentsOf(start, std::span(&id, 1)).front().centre()).x;
            done = carry(scene, id, {scene.find(id)->pose().orientation * Vec3(-2 * middle, 0, 0)});
        }
        if (!done) {
            return done;
        }
    }
    return {};
}

} // namespace

std::vector<Bounds> extentsOf(const Frame& start, std::span<const ObjectId> ids) {
    std::unordered_map<ObjectId, Bounds> extents;
    for (const ObjectId id : ids) {
        extents.try_emplace(id);
    }
    for (const ObjectState& object : start.sceneObjects()) {
        for (const ObjectState* holder = &object; holder != nullptr; holder = start.find(holder->parent)) {
            if (const auto found = extents.find(holder->id); found != extents.end()) {
                found->second.include(solidBoundsOf(object));
            }
        }
    }
    std::vector<Bounds> ordered;
    for (const ObjectId id : ids) {
        ordered.push_back(extents[id].empty() ? Bounds::around(start.find(id)->pose.position, 0) : extents[id]);
    }
    return ordered;
}

double floorAt(const GroundFinder& grounds, const Vec3& point) {
    const ObjectState* ground = grounds.below(point);
    ground = ground != nullptr ? ground : grounds.below(atHeight(plan(point), 100 * furthestPlace));
    return ground != nullptr ? ground->pose.position.y : 0;
}

Result<> align(Scene& scene, const Frame& start, std::span<const ObjectId> ids, int axis, Side side) {
    const std::vector<Bounds> extents = extentsOf(start, ids);
    auto extent = extents.begin();
    return tryEach(ids, [&](ObjectId id) {
        return shift(scene, id, axis, sideOf(extents.back(), axis, side) - sideOf(*extent++, axis, side));
    });
}

Result<> distribute(Scene& scene, const Frame& start, std::span<const ObjectId> ids, int axis) {
    if (ids.size() < 3) {
        return {};
    }
    const std::vector<Bounds> extents = extentsOf(start, ids);
    const auto centreOf = [&](std::size_t index) { return extents[index].centre()[axis]; };
    std::vector<std::size_t> order(ids.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, centreOf);
    const double step = (centreOf(order.back()) - centreOf(order.front())) / static_cast<double>(ids.size() - 1);
    double rank = 0;
    return tryEach(order, [&](std::size_t index) {
        return shift(scene, ids[index], axis, centreOf(order.front()) + step * rank++ - centreOf(index));
    });
}

Result<> mirror(Scene& scene, const Frame& start, std::span<const ObjectId> ids, int axis) {
    Bounds whole;
    for (const Bounds& extent : extentsOf(start, ids)) {
        whole.include(extent);
    }
    Vec3 signs(1);
    signs[axis] = -1;
    const glm::dmat4 identity(1);
    const glm::dmat4 inWorld =
        glm::scale(glm::translate(identity, rounded(whole.centre(), 1e-6) * (1.0 - signs)), signs);
    return tryEach(ids, [&](ObjectId id) {
        // Two reflections make a rigid move.
        const Pose frame = scene.frameInside(scene.find(id)->parent);
        const glm::dmat4 rest =
            frame.inverse().matrix() * inWorld * frame.matrix() * glm::scale(identity, Vec3(-1, 1, 1));
        return reflectWhole(scene, start, id).and_then([&] {
            return carry(scene, id, {Vec3(rest[3]), glm::quat_cast(glm::dmat3(rest))});
        });
    });
}

Result<> dropToGround(Scene& scene, const Frame& start, std::span<const ObjectId> ids) {
    std::vector<ObjectId> sorted(ids.begin(), ids.end());
    std::ranges::sort(sorted);
    Frame others;
    std::ranges::copy_if(start.sceneObjects(), std::back_inserter(others.objects), [&](const ObjectState& object) {
        return object.body().ground && !start.isWithin(object, sorted);
    });
    const GroundFinder grounds(others);
    const std::vector<Bounds> extents = extentsOf(start, ids);
    auto next = extents.begin();
    return tryEach(ids, [&](ObjectId id) {
        const Bounds& extent = *next++;
        return shift(scene, id, 1,
                     rounded(floorAt(grounds, atHeight(plan(extent.centre()), extent.max.y)) - extent.min.y, 1e-7));
    });
}

} // namespace hoophole
