#include "core/sim/defs/body_def.h"

namespace hoophole {

BodyDef::Kind BodyDef::kind() const {
    if (isDynamic()) {
        return ball ? Kind::Ball : Kind::Prop;
    }
    return hole ? Kind::Hole : Kind::Scenery;
}

std::optional<BodyDef::SceneryKind> BodyDef::sceneryKind() const {
    if (kind() != Kind::Scenery) {
        return std::nullopt;
    }
    if (ground) {
        return SceneryKind::Ground;
    }
    if (goal || net) {
        return SceneryKind::Hoop;
    }
    return colliders.empty() ? SceneryKind::Empty : SceneryKind::Wall;
}

Bounds BodyDef::sceneryBounds() const {
    Bounds bounds = net ? Bounds::of(net->knots) : Bounds();
    for (const Collider& collider : colliders) {
        bounds.include(boundsOf(collider.shape).placed(collider.pose));
    }
    if (ground) {
        bounds.include(atHeight(ground->centre - ground->size / 2.0, 0));
        bounds.include(atHeight(ground->centre + ground->size / 2.0, 0));
    }
    return bounds;
}

std::optional<BodyDef> scaled(const BodyDef& body, double factor) {
    if (body.isGuest || (!body.isDynamic() && body.sceneryKind() != BodyDef::SceneryKind::Wall)) {
        return std::nullopt;
    }
    BodyDef result = body;
    if (std::optional<BallDef>& ball = result.ball) {
        ball->radius *= factor;
    }
    if (std::optional<PropDef>& prop = result.prop) {
        prop->shape = scaled(prop->shape, factor);
        prop->centreOfMass *= factor;
        prop->inertia *= squared(factor);
    }
    for (Collider& collider : result.colliders) {
        collider.shape = scaled(collider.shape, factor);
        collider.pose.position *= factor;
    }
    return result;
}

} // namespace hoophole
