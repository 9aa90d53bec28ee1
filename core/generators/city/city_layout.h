#pragma once

#include "core/generators/prop/prop_looks.h"
#include <optional>

namespace hoophole {

/// A kind of the user's own prop.
struct ModelPlan {
    Vec2 footprint; ///< Along X and Z.
    double weight;
    bool onStreet;
};

/// A rectangle about the origin, and what to put on it.
struct CityPlan {
    Vec2 size{0};
    std::array<std::vector<double>, 2> streets; ///< As `StreetGrid::centreLines` gives them for each axis.
    double streetWidth = 0;
    bool clearLanes = false;
    std::vector<Points> clearAreas;
    int count = 0;
    int seed = 0;
    std::array<double, 5> weights{}; ///< How common each tier is against the others. All zero counts as all alike.
    std::vector<ModelPlan> models;
    double modelShare = 0;
};

struct Placement {
    Tier tier;
    Vec2 position;
    Quat orientation;
    std::optional<std::size_t> model; ///< Its index in the plan. It then has no tier.
};

/// Places for props of their tiers' footprints, inside the rectangle, and clear of each other and of the clear areas:
/// buildings on the blocks and cars on the streets. Where a tier runs out of room a smaller one takes its place, and
/// only when even the smallest does are there fewer than asked. Every choice is made in whole numbers, so all machines
/// agree.
std::vector<Placement> layOutCity(const CityPlan& plan);

} // namespace hoophole
