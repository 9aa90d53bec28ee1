#pragma once

#include "batch.h"

#include <optional>

namespace hoophole::godot {

/// How a MeshInstance3D asks to be drawn in this frame, if an instance can look the same.
struct Appearance {
    BatchKey key;
    Transform3d pose;     ///< In the world, and interpolated if the node is.
    float rangeBegin = 0; ///< The distances from a camera between which it is seen. 0 is no limit.
    float rangeEnd = 0;

    [[nodiscard]] bool hasRange() const { return rangeBegin > 0 || rangeEnd > 0; }
};

/// Of a node in the world of this scenario. It is empty if only Godot's own drawing of the node would be right, as for
/// one with a material of its own, and for a node that is hidden.
std::optional<Appearance> appearanceOf(Object node, Rid scenario);

/// Valid while the node has it.
Object meshOf(Object node);

/// That of the World3D which a Node3D is in.
Rid scenarioOf(Object node);

} // namespace hoophole::godot
