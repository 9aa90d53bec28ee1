#pragma once

#include "viewport/picture.h"

namespace hoophole {

/// Tags each open hole of the picture with its radius and tally, rings the player's, and ranks the holes when there are
/// several.
void addHoleCaptions(Picture& picture);

/// Shows how a level with these rules stands in the picture's frame, if there are any.
void addLevelBanner(Picture& picture, const LevelRules& rules);

/// Says what the colours of the physics overlay mean.
void addPhysicsLegend(Picture& picture);

} // namespace hoophole
