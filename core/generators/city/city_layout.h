#pragma once

#include "core/generators/ground/streets.h"
#include "core/generators/prop/prop_looks.h"

namespace hoophole {

struct CityPlan {
    StreetGrid streets; ///< Its size is the city's.
    int count = 0;
    int seed = 0;
    std::array<double, 5> weights{}; ///< How common each tier is against the others. All zero counts as all alike.
};

struct Placement {
    Tier tier;
    Vec2 position;
    Quat orientation;
};

/// Places for props of their tiers' footprints, inside the square and clear of each other: buildings on the blocks and
/// cars on the streets. Where a tier runs out of room a smaller one takes its place, and only when even the smallest
/// does are there fewer than asked. Every choice is made in whole numbers, so all machines agree.
std::vector<Placement> layOutCity(const CityPlan& plan);

} // namespace hoophole
