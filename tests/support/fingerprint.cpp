#include "tests/support/fingerprint.h"

#include <string_view>

namespace hoophole::test {
namespace {

struct Hasher {
    std::size_t hash = 0;

    void addBytes(const void* bytes, std::size_t size) {
        hash = hash * 1000003 + std::hash<std::string_view>()({static_cast<const char*>(bytes), size});
    }

    /// Of values with no padding.
    template <class... Values>
    void add(const Values&... values) {
        ((addBytes(&values, sizeof(values))), ...);
    }

    template <class Items>
    void addAll(const Items& items) {
        addBytes(items.data(), items.size() * sizeof(items[0]));
    }

    void addPart(const Part& part) {
        const Material& paint = part.material;
        addAll(part.mesh.vertices);
        add(paint.color, paint.opacity, paint.roughness, paint.metallic);
        for (const auto member : Material::maps) {
            if (const Texture& map = paint.*member) {
                addAll(map.bitmap->image().pixels());
            }
        }
    }
};

} // namespace

std::size_t fingerprintOf(const Prefab& prefab) {
    Hasher all;
    all.add(prefab.keepsClear, prefab.launchDelay);
    for (const Part* part : prefab.model.everyPart()) {
        all.addPart(*part);
    }
    for (const Collider& collider : prefab.body.colliders) {
        all.add(boundsOf(collider.shape), collider.pose, collider.surface, collider.stopsHoles);
    }
    for (const Member& member : prefab.members) {
        all.add(member.pose, member.prefab->bounds());
    }
    if (const std::optional<NetDef>& net = prefab.body.net) {
        all.addAll(net->knots);
        all.addAll(net->knotWeights);
        all.add(net->cordCompliance, net->stretchLimit, net->cordDamping, net->dragCoefficient, net->creepSpeed);
        all.add(net->cordRadius, net->knotRadius, net->mass, net->springStiffness, net->damping, net->pushStrength,
                net->friction, net->passes, net->substeps, net->layer, net->cordCollisions, net->resistsCompression,
                net->carried);
    }
    if (const std::optional<BallDef>& ball = prefab.body.ball) {
        all.add(ball->mass, ball->surface, ball->dragCoefficient, ball->liftCoefficient, ball->rollingResistance,
                ball->layer, prefab.startVelocity, prefab.startSpin);
    }
    if (const std::optional<PropDef>& prop = prefab.body.prop) {
        all.add(prop->mass, prop->surface, prop->inertia, prop->centreOfMass);
        all.addAll(cornersOf(prop->shape));
    }
    if (const std::optional<GroundDef>& ground = prefab.body.ground) {
        const CellCarving cells = ground->cells.value_or(CellCarving{});
        all.add(ground->size, ground->surface, cells.cellSize, cells.moveThreshold, cells.radiusThreshold);
    }
    if (const std::optional<HoleDef>& hole = prefab.body.hole) {
        all.add(hole->wallTopDepth, hole->wallDepth, hole->wallSegmentWidth, hole->minWallSegments,
                hole->maxWallSegments, hole->contactActivationDepth, hole->clipPlaneOffset, hole->wakeMargin,
                hole->consumeDepth, hole->respawnDelay, hole->growthPerKg, hole->maxRadius, hole->pull, hole->active,
                hole->control, hole->speed, hole->loopPath);
        all.addAll(hole->path);
        all.addAll(hole->growthCurve);
    }
    return all.hash;
}

} // namespace hoophole::test
