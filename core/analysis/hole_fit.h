#pragma once

#include "core/mesh/rounding.h"
#include "core/progress.h"
#include "core/stage/frame.h"

namespace hoophole {

/// The props of a scene that have one shape, tilt, mass and grip.
struct PropFit {
    std::string name; ///< Of the first.
    Phrase tier;
    PropDef body;
    Quat tilt{1, 0, 0, 0}; ///< Its orientation, less its turn about Y.
    int count = 0;
    // As `SwallowTrial` finds them. Each is empty when no hole swallows it.
    std::optional<double> radius;
    std::optional<double> drivenRadius;
    std::optional<double> speed;
    /// That at which `speed` holds: the hole's at its start, or else its greatest. Empty if it fits under neither.
    std::optional<double> speedRadius;

    /// Of its box, to a tenth of a millimetre.
    [[nodiscard]] Vec3 size() const { return rounded(boundsOf(body.shape).size(), 1e-4); }
};

/// How far one hole gets if it has every prop to itself, and eats each kind once it has its own driven radius for it.
struct Clearing {
    std::string hole;
    bool grows = false;
    double radius = 0; ///< At the end.
    int swallowed = 0;
    int left = 0;
    std::optional<std::size_t> blocker; ///< The smallest kind that is left,
    double needed = 0; ///< and the driven radius that this hole needs for it. Infinity if none will do.
};

struct HoleFit {
    std::string hole;           ///< Whose walls, pull, size and speed the trials used. Empty for the usual hole.
    std::vector<PropFit> props; ///< In rising order of driven radius.
    std::vector<Clearing> clearings;
};

/// One sentence: that it clears the level, or where it stalls and on what.
Message describe(const Clearing& clearing, const HoleFit& fit);

/// `hole` is one of the stage's, or `worldId` for its first, or for the usual one if it has none. Props are tried on
/// the ground that the hole cuts.
Result<HoleFit> fitHoles(const Stage& stage, ObjectId hole, const Progress& progress = {});

} // namespace hoophole
