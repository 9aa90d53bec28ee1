#pragma once

#include "core/scene/model.h"
#include "core/scene/object_id.h"
#include "core/scene/world.h"

namespace hoophole {

/// One object at one instant.
struct ObjectState {
    ObjectId id = worldId;
    std::string name;
    std::shared_ptr<const Model> model;
    Pose pose;
    Vec3 velocity{0};
    std::vector<Vec3> knots; ///< Of its net, in world axes.
    double holeRadius = 0;   ///< Of its hole, while that is open or not.
    bool holeOpen = false;
};

/// Where everything is at one instant: all that is needed to draw it. A consumed body is not in it.
struct Frame {
    double time = 0;
    std::vector<ObjectState> objects; ///< In rising order of id.

    /// Null when the object is not in this frame.
    [[nodiscard]] const ObjectState* find(ObjectId id) const;
};

/// A scene made ready to play or export: its settings, and every object generated and in its starting place.
struct Stage {
    WorldSettings world;
    Frame start;
};

/// The instant that lies the given share of the way from one frame to the next.
Frame blend(const Frame& from, Frame to, double share);

} // namespace hoophole
