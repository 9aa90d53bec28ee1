#include "tests/support/fingerprint.h"

#include <QHash>

namespace hoophole::test {
namespace {

struct Hasher {
    std::size_t hash = 0;

    /// Of values with no padding.
    template <class... Values>
    void add(const Values&... values) {
        ((hash = qHashBits(&values, sizeof(values), hash + 1)), ...);
    }

    template <class Items>
    void addAll(const Items& items) {
        hash = qHashBits(items.data(), items.size() * sizeof(items[0]), hash + 1);
    }

    void addPart(const Part& part) {
        const Material& paint = part.material;
        addAll(part.mesh.vertices);
        add(paint.color, paint.opacity);
        if (const Image* image = paint.texture.get()) {
            addAll(image->pixels());
        }
    }
};

} // namespace

std::size_t fingerprintOf(const Model& model) {
    Hasher all;
    for (const Part& part : model.parts) {
        all.addPart(part);
    }
    for (const Collider& collider : model.colliders) {
        all.add(boundsOf(collider.shape), collider.pose, collider.surface);
    }
    for (const Member& member : model.members) {
        all.add(member.pose, member.model->bounds());
    }
    if (const std::optional<NetRig>& net = model.net) {
        all.addAll(net->knots);
        all.add(net->color, net->cordRadius, net->knotRadius, net->mass, net->springStiffness, net->damping,
                net->pushStrength, net->friction, net->passes, net->substeps, net->layer, net->cordCollisions,
                net->resistsCompression, net->carried);
    }
    if (const std::optional<BallBody>& ball = model.ball) {
        all.add(ball->mass, ball->surface, ball->dragCoefficient, ball->liftCoefficient, ball->rollingResistance,
                ball->layer, ball->velocity, ball->spin);
    }
    if (const std::optional<PropBody>& prop = model.prop) {
        all.add(prop->mass, prop->surface);
    }
    if (const std::optional<Floor>& floor = model.floor) {
        const CellCarving cells = floor->cells.value_or(CellCarving{});
        all.add(floor->size, floor->surface, cells.cellSize, cells.moveThreshold, cells.radiusThreshold);
    }
    if (const std::optional<Hole>& hole = model.hole) {
        all.add(hole->wallTopDepth, hole->wallDepth, hole->wallSegmentWidth, hole->minWallSegments,
                hole->maxWallSegments, hole->contactActivationDepth, hole->clipPlaneOffset, hole->wakeMargin,
                hole->consumeDepth, hole->respawnDelay, hole->growthPerKg, hole->maxRadius, hole->pull, hole->active);
    }
    all.add(model.drive.control, model.drive.speed, model.drive.loops);
    all.addAll(model.drive.path);
    return all.hash;
}

} // namespace hoophole::test
