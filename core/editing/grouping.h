#pragma once

#include "core/document/scene.h"
#include "core/sim/defs/ground_def.h"

namespace hoophole {

/// Adds an object under a free name like `stem`, with these parameters and the defaults for the rest.
Result<ObjectId> addNew(Scene& scene, const ObjectType& type, const std::string& stem,
                        const ParamSettings& settings = {});

/// Puts the objects, of which there is at least one, into a new group or array under their middle, at the
/// height `floor` in world axes. It goes into the innermost object that holds them all.
Result<ObjectId> enclose(Scene& scene, std::span<const ObjectId> ids, const ObjectType& holder, double floor = 0);

/// Moves a group's children out of it, and removes it. They take its place in the export's `only`. Returns the
/// children.
Result<std::vector<ObjectId>> ungroup(Scene& scene, ObjectId group);

enum class Copying : std::uint8_t {
    Across, ///< Into another scene, where the outermost have no parent.
    Beside, ///< Under the same parents, and unlocked. `from` is the scene as it was.
    Linked, ///< The same, and each is linked to its original.
};

/// Copies the objects with all that is inside them, and with the links among them. Returns the outermost copies.
Result<std::vector<ObjectId>> addCopies(Scene& scene, const Scene& from, std::span<const ObjectId> ids, Copying how);

/// Adds a group of four walls inside the edges of a ground, as a child of that ground.
Result<ObjectId> wallIn(Scene& scene, ObjectId ground, const GroundDef& area);

} // namespace hoophole
