#pragma once

#include "core/document/lighting.h"
#include "core/prefab/prefab.h"
#include "core/sim/defs/tally.h"
#include "core/sim/defs/world_def.h"

namespace hoophole {

/// The copies that arrays make are numbered from here: after the scene's objects, and before all members.
constexpr ObjectId firstCopyId = ObjectId{1} << 31U;

/// One object at one instant.
struct ObjectState {
    ObjectId id = worldId;
    std::string name;
    std::shared_ptr<const Prefab> prefab;
    Pose pose;
    Vec3 velocity{0};
    Vec3 spin{0};            ///< rad/s.
    std::vector<Vec3> knots; ///< Of its net, in world axes.
    double holeRadius = 0;   ///< Of its hole, whether that is open or not.
    Tally tally;
    bool holeOpen = false;
    bool asleep = false; ///< Of a prop in play.
    double launchDelay = 0;
    ObjectId source = id;      ///< The scene's object: itself, or that of which it is an array's copy or a member.
    ObjectId parent = worldId; ///< In the frame. A member's is its owner.

    [[nodiscard]] const Model& model() const { return prefab->model; }
    [[nodiscard]] const BodyDef& body() const { return prefab->body; }
    [[nodiscard]] Motion motion() const { return {pose, velocity, spin}; }
    /// Whether it is a hole under this control.
    [[nodiscard]] bool hasControl(HoleControl control) const {
        const std::optional<HoleDef>& hole = body().hole;
        return hole && hole->control == control;
    }
    /// The scale of its parts: a hole's lining widens as the hole grows.
    [[nodiscard]] Vec3 scale() const;
    /// The object as it would enter a world in this state.
    [[nodiscard]] ObjectDef def() const { return {id, name, {prefab, &prefab->body}, motion(), launchDelay}; }
};

/// Where everything is at one instant: all that is needed to draw it. A consumed body is not in it.
struct Frame {
    double time = 0;
    std::vector<ObjectState> objects; ///< In rising order of id, so copies and then members come last.
    LevelState level;

    /// Null when the object is not in this frame.
    [[nodiscard]] const ObjectState* find(ObjectId id) const;
    /// Whether the object is one of these, which are sorted, or is inside one.
    [[nodiscard]] bool isWithin(const ObjectState& object, std::span<const ObjectId> ids) const;
    /// The scene's objects and their copies, without the members, of which there may be very many.
    [[nodiscard]] std::span<const ObjectState> sceneObjects() const;
};

/// A scene made ready to play or export: its settings, and every object generated and in its starting place.
struct Stage {
    WorldSettings world;
    Frame start;
    Lighting lighting;
};

/// What the preview plays, and an export holds.
WorldDef worldDefOf(const Stage& stage);

/// The warnings of the frame's prefabs, each naming its object.
std::vector<Error> warningsOf(const Frame& frame);

/// Interpolates between two frames.
Frame blend(const Frame& from, Frame to, double share);

} // namespace hoophole
