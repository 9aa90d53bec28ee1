#pragma once

#include "core/prefab/prefab.h"
#include "core/prefab/recipe.h"
#include "core/prefab/surroundings.h"

namespace hoophole {

// The props that a city scatters. Each has the recipe of an ordinary prop.

using Looks = std::vector<std::shared_ptr<const Prefab>>;

/// A few for each tier, so that a city of any size takes the same few meshes and draw calls.
std::array<Looks, 5> tierLooks(const Surroundings& around);

/// It has a fault if its file cannot be used.
std::shared_ptr<const Prefab> lookOf(const ListedModel& model, const Surroundings& around);

} // namespace hoophole
