#pragma once

#include "core/mesh/carving.h"
#include "core/prefab/material.h"
#include "core/sim/defs/role.h"

#include <optional>

namespace hoophole {

/// A mesh with its material. In an export it is the node `<Object>_<name>`.
struct Part {
    std::string name;
    Mesh mesh;
    Material material;
    Role role = Role::None; ///< At most one part of a model has each role.
    /// Set for a part that holes cut through; `mesh` is this sheet uncut.
    std::optional<Sheet> sheet;
    bool linesHole = false; ///< It is the inside of its own hole, and is cut by other holes only.
    bool decal = false;     ///< It lies just over another part, and needs a depth bias against z-fighting.
    bool hinged = false;    ///< It turns with the model's hinge.
};

/// How a net is drawn: a mesh that is skinned to the simulation's knots, each of which is a joint.
struct NetLook {
    Part part;
    std::size_t knotsARow = 1; ///< For the names of its joints.
    /// Of its thinnest round strands, which are drawn thicker from afar. 0 for flat ribbons or a shell.
    double strandRadius = 0;
};

/// How an object looks, in its own frame.
struct Model {
    std::vector<Part> parts;
    std::optional<NetLook> net;
    std::optional<Vec3> hinge; ///< A point of the axis, along X, about which the hinged parts and the net can tilt.

    /// Null when no part has this role.
    [[nodiscard]] const Part* find(Role role) const;
    /// The parts, and then the net's.
    [[nodiscard]] std::vector<const Part*> everyPart() const;
    [[nodiscard]] std::vector<Part*> everyPart();
    [[nodiscard]] std::size_t triangleCount() const;

    /// Gives texture coordinates to the parts that have no map: islands of one scale, side by side in the unit square.
    void layOutPlainParts();
};

} // namespace hoophole
