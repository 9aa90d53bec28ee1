#pragma once

#include "core/document/scene.h"
#include "core/stage/frame.h"

#include <functional>

namespace hoophole {

/// A scene's object, or an array's copy of one, in its place.
struct Instance {
    ObjectId id;
    const SceneObject* source;
    std::string name;
    ObjectId parent = worldId; ///< The instance that it is in.
    Pose frame;                ///< In which the source's position, rotation, throw and path are given.
    Pose pose;
    double delay = 0;                   ///< What the arrays above it add to a launch delay.
    std::shared_ptr<const Error> fault; ///< Of an array that passes a limit, and so makes no copies.
};

/// Resolves the hierarchy and repeats the children of arrays. The scene's objects come first, as the first copy of
/// each. `boundsOf` gives an object's own bounds, and is asked only about what is in an array.
std::vector<Instance> layOut(const Scene& scene, const std::function<Bounds(const SceneObject&)>& boundsOf);

/// The frame, in world axes, in which the numbers of the object's source are given: its parent, or its slot in an
/// array.
Pose frameOf(const ObjectState& object, const Scene& scene);

} // namespace hoophole
