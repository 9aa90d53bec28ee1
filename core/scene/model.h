#pragma once

#include "core/geometry/carving.h"
#include "core/geometry/image.h"
#include "core/sim/defs/role.h"

#include <memory>
#include <optional>
#include <string>

namespace hoophole {

/// Metallic-roughness, as in glTF.
struct Material {
    std::string name;
    Color color{1, 1, 1}; ///< Multiplies the texture.
    double roughness = 0.6;
    double metallic = 0;
    double opacity = 1; ///< Below 1 it is alpha-blended.
    std::shared_ptr<const Image> texture;
    bool tiled = false;  ///< The texture repeats.
    bool masked = false; ///< Alpha test: nothing is drawn where the texture's alpha is under one half.
    bool doubleSided = false;
    bool unlit = false;
};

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
};

/// How a net is drawn and named. Its shape is the simulation's.
struct NetLook {
    Color color;
    std::size_t knotsARow = 1; ///< For the names of its joints.
};

/// How an object looks, in its own frame.
struct Model {
    std::vector<Part> parts;
    NetLook net; ///< Used if the object's body has a net.

    /// Null when no part has this role.
    [[nodiscard]] const Part* find(Role role) const;
};

} // namespace hoophole
