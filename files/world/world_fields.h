#pragma once

#include "core/sim/defs/world_def.h"

#include <concepts>

namespace hoophole {

// The JSON keys of each definition, listed once for both the writer and the reader.

template <class Def, class Plain>
concept Is = std::same_as<std::remove_const_t<Def>, Plain>;

/// A field that is written only when it differs from its zero value, which it has when it is left out.
template <class Value>
struct OmittedIfZero {
    Value& value;
};
template <class Value>
OmittedIfZero(Value&) -> OmittedIfZero<Value>;

constexpr std::array<std::string_view, 4> holeControlNames{"still", "path", "player", "bot"};
/// In the order of `Shape`'s first alternatives.
constexpr std::array<std::string_view, 4> shapeTypeNames{"torus", "box", "hull", "compound"};

template <Is<WorldSettings> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("gravity", def.gravity);
    visit("stepRate", def.stepRate);
    visit("airDensity", def.airDensity);
    visit("sleepThreshold", def.sleepThreshold);
    visit("timeLimit", OmittedIfZero{def.level.timeLimit});
    visit("goalShare", OmittedIfZero{def.level.goalShare});
    visit("shareByCount", OmittedIfZero{def.level.shareByCount});
    visit("goalScores", OmittedIfZero{def.level.goalScores});
}

template <Is<TorusShape> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("radius", def.radius);
    visit("tubeRadius", def.tubeRadius);
}

template <Is<BoxShape> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("size", def.size);
}

template <Is<Collider> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("role", def.role);
    visit("shape", def.shape);
    visit("position", def.pose.position);
    visit("rotation", def.pose.orientation);
    visit("restitution", def.surface.restitution);
    visit("friction", def.surface.friction);
    visit("holdsNet", def.holdsNet);
    visit("stopsHoles", OmittedIfZero{def.stopsHoles});
}

template <Is<NetDef> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("knots", def.knots);
    visit("pinned", def.pinned);
    visit("cords", def.cords);
    visit("springs", def.springs);
    visit("cordRadius", def.cordRadius);
    visit("knotRadius", def.knotRadius);
    visit("mass", def.mass);
    visit("springStiffness", def.springStiffness);
    visit("damping", def.damping);
    visit("pushStrength", def.pushStrength);
    visit("friction", def.friction);
    visit("passes", def.passes);
    visit("substeps", def.substeps);
    visit("maxSubsteps", OmittedIfZero{def.maxSubsteps});
    visit("layer", def.layer);
    visit("cordCollisions", def.cordCollisions);
    visit("resistsCompression", def.resistsCompression);
    visit("carried", def.carried);
    visit("knotWeights", def.knotWeights);
    visit("cordCompliance", def.cordCompliance);
    visit("stretchLimit", def.stretchLimit);
    visit("cordDamping", def.cordDamping);
    visit("dragCoefficient", def.dragCoefficient);
    visit("creepSpeed", def.creepSpeed);
}

template <Is<Goal> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("radius", def.radius);
    visit("barRadius", def.barRadius);
    visit("depth", def.depth);
}

template <Is<BallDef> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("radius", def.radius);
    visit("mass", def.mass);
    visit("restitution", def.surface.restitution);
    visit("friction", def.surface.friction);
    visit("dragCoefficient", def.dragCoefficient);
    visit("liftCoefficient", def.liftCoefficient);
    visit("rollingResistance", def.rollingResistance);
    visit("layer", def.layer);
}

template <Is<PropDef> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("shape", def.shape);
    visit("mass", def.mass);
    visit("centreOfMass", def.centreOfMass);
    visit("inertia", def.inertia);
    visit("inertiaAxes", def.inertiaAxes);
    visit("restitution", def.surface.restitution);
    visit("friction", def.surface.friction);
}

template <Is<CellCarving> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("cellsASide", def.cellsASide);
    visit("cellSize", def.cellSize);
    visit("moveThreshold", def.moveThreshold);
    visit("radiusThreshold", def.radiusThreshold);
}

template <Is<GroundDef> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("size", def.size);
    visit("centre", def.centre);
    visit("restitution", def.surface.restitution);
    visit("friction", def.surface.friction);
    visit("cells", def.cells);
}

template <Is<HoleDef> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("radius", def.radius);
    visit("wallTopDepth", def.wallTopDepth);
    visit("wallDepth", def.wallDepth);
    visit("wallSegmentWidth", def.wallSegmentWidth);
    visit("minWallSegments", def.minWallSegments);
    visit("maxWallSegments", def.maxWallSegments);
    visit("contactActivationDepth", def.contactActivationDepth);
    visit("clipPlaneOffset", def.clipPlaneOffset);
    visit("wakeMargin", def.wakeMargin);
    visit("consumeDepth", def.consumeDepth);
    visit("respawnDelay", def.respawnDelay);
    visit("growthPerKg", def.growthPerKg);
    visit("growthCurve", OmittedIfZero{def.growthCurve});
    visit("maxRadius", def.maxRadius);
    visit("pull", def.pull);
    visit("active", def.active);
    visit("control", def.control);
    visit("speed", def.speed);
    visit("path", def.path);
    visit("loopPath", def.loopPath);
}

template <Is<BodyDef> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("colliders", def.colliders);
    visit("net", def.net);
    visit("goal", def.goal);
    visit("ball", def.ball);
    visit("prop", def.prop);
    visit("ground", def.ground);
    visit("hole", def.hole);
}

template <Is<Motion> Def, class Visit>
void eachField(Def& def, Visit visit) {
    visit("position", def.pose.position);
    visit("rotation", def.pose.orientation);
    visit("velocity", def.velocity);
    visit("spin", def.spin);
}

template <class Def>
concept HasFields = requires(Def def) { eachField(def, [](const char*, const auto&) {}); };

} // namespace hoophole
