#include "core/editing/brush.h"

#include "core/document/placement.h"
#include "core/editing/arranging.h"
#include "core/editing/floor_space.h"
#include "core/editing/grouping.h"
#include "core/editing/locks.h"
#include "core/generators/group/group.h"
#include "core/generators/prop/prop.h"
#include "core/mesh/rounding.h"
#include "core/stage/ground_finder.h"
#include "core/stage/stage_builder.h"

namespace hoophole {
namespace {

constexpr const char* groupName = "Painted";
constexpr int triesADab = 4;
/// A prop keeps this many times its own reach free round its centre.
constexpr double elbowRoom = 1.6;

ObjectId paintedGroupOf(const Scene& scene) {
    const auto found = std::ranges::find_if(scene.objects(), [&](const SceneObject& object) {
        return object.type == &groupType() && object.name.starts_with(groupName) &&
               !scene.inherits(object.id, &SceneObject::hidden) && !scene.inherits(object.id, &SceneObject::locked);
    });
    return found != scene.objects().end() ? found->id : worldId;
}

} // namespace

BrushStroke::BrushStroke(const Scene& scene, const Frame& start, std::span<const ObjectId> ids)
    : m_random(scene.objects().size()) {
    const auto take = [this](const SceneObject& object, const Prefab& prefab) {
        const Bounds box = prefab.bounds();
        m_stamps.push_back({object, -box.min.y, glm::length(plan(glm::max(-box.min, box.max)))});
    };
    for (const ObjectId id : ids) {
        if (const ObjectState& object = *start.find(id); object.body().prop) {
            take(*scene.find(id), *object.prefab);
        }
    }
    if (m_stamps.empty()) {
        const Recipe cone = Recipe::of(propType(), {{"tier", "cone"}});
        take({.name = "Cone", .type = cone.type, .params = cone.params}, StageBuilder().generateAt(cone, {}));
    }
}

Result<> BrushStroke::paint(Scene& scene, const Frame& start, const Vec3& centre, double radius) {
    const double furthest = radius + elbowRoom * std::ranges::max(m_stamps, {}, &Stamp::reach).reach;
    std::vector<Bounds> taken;
    for (const ObjectState& object : start.objects) {
        const bool isNear = glm::distance(plan(object.pose.position), plan(centre)) < furthest + largestProp;
        if (isNear && takesFloorSpace(object.body())) {
            taken.push_back(solidBoundsOf(object));
        }
    }
    const GroundFinder grounds(start);
    for (int tries = 0; tries < triesADab; ++tries) {
        const Stamp& stamp = m_stamps[static_cast<std::size_t>(m_random.below(std::ssize(m_stamps)))];
        const Vec2 way = directionAt(m_random.between(0, fullTurn));
        const Vec2 spot = rounded(plan(centre) + way * radius * std::sqrt(m_random.between(0, 1)), 0.01);
        const ObjectState* ground = grounds.below(atHeight(spot, centre.y + 0.25));
        if (ground == nullptr || std::ranges::any_of(taken, [&](const Bounds& other) {
                return other.distanceInPlan(spot) < elbowRoom * stamp.reach;
            })) {
            continue;
        }
        const Pose pose{atHeight(spot, ground->pose.position.y + stamp.lift),
                        orientationFromDegrees(up * std::round(m_random.between(-180, 180)))};
        taken.push_back(Bounds::around(pose.position, stamp.reach));
        const ObjectId painted = paintedGroupOf(scene);
        const Result<ObjectId> group = painted != worldId ? painted : addNew(scene, groupType(), groupName);
        Result<> added = group.and_then([&](ObjectId parent) {
            const SceneObject copy{.name = stamp.object.name, .type = stamp.object.type, .params = stamp.object.params};
            return scene.addCopyIn(parent, copy, &m_numbers).and_then([&](ObjectId id) {
                return placeAt(scene, id, pose);
            });
        });
        if (!added) {
            return added;
        }
    }
    return {};
}

void BrushStroke::erase(Scene& scene, const Frame& start, const Vec3& centre, double radius) {
    const ObjectId group = paintedGroupOf(scene);
    std::vector<ObjectId> ids = group != worldId ? scene.childrenOf(group) : std::vector<ObjectId>();
    const Locks locks(scene);
    std::erase_if(ids, [&](ObjectId id) {
        return glm::distance(plan(start.find(id)->pose.position), plan(centre)) > radius || !locks.checkFree(id);
    });
    scene.remove(ids);
}

} // namespace hoophole
