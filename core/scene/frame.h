#pragma once

#include "core/scene/model.h"
#include "core/scene/object_id.h"
#include "core/scene/world.h"

namespace hoophole {

/// What a hole has swallowed.
struct Tally {
    int count = 0;
    double mass = 0;
};

/// One object at one instant.
struct ObjectState {
    ObjectId id = worldId;
    std::string name;
    std::shared_ptr<const Model> model;
    Pose pose;
    Vec3 velocity{0};
    std::vector<Vec3> knots; ///< Of its net, in world axes.
    double holeRadius = 0;   ///< Of its hole, while that is open or not.
    Tally tally;
    bool holeOpen = false;
    bool asleep = false; ///< Of a prop in play.

    /// By which its parts are stretched: a hole's lining widens as the hole grows.
    [[nodiscard]] Vec3 scale() const;
};

/// Where everything is at one instant: all that is needed to draw it. A consumed body is not in it.
struct Frame {
    double time = 0;
    std::vector<ObjectState> objects; ///< In rising order of id, so members come last.

    /// Null when the object is not in this frame.
    [[nodiscard]] const ObjectState* find(ObjectId id) const;
    /// The objects less the members, of which there may be very many.
    [[nodiscard]] std::span<const ObjectState> sceneObjects() const;
};

/// A scene made ready to play or export: its settings, and every object generated and in its starting place.
struct Stage {
    WorldSettings world;
    Frame start;
};

/// Those of the frame's models, each naming its object.
std::vector<Error> warningsOf(const Frame& frame);

/// The instant that lies the given share of the way from one frame to the next.
Frame blend(const Frame& from, Frame to, double share);

} // namespace hoophole
