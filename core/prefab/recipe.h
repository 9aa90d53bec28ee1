#pragma once

#include "core/document/object_type.h"
#include "core/prefab/surroundings.h"

namespace hoophole {

/// All that a generator is given, apart from the world's settings and the files. Equal recipes give equal prefabs.
struct Recipe {
    const ObjectType* type = nullptr;
    ParamValues params; ///< Its paths are in world axes.
    Pose stance;        ///< The tilt and the height over the ground, for what has a footing. Otherwise the identity.
    Site site;

    /// With the defaults for the rest. The settings are valid.
    static Recipe of(const ObjectType& type, const ParamSettings& settings);

    /// `base` gives the world's settings, the files and the detail.
    [[nodiscard]] Prefab generate(const Surroundings& base) const;
};

std::size_t hashOf(const ParamValues& params);

} // namespace hoophole
