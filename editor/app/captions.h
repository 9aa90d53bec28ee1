#pragma once

#include "viewport/picture.h"

namespace hoophole {

/// Tags each open hole of the picture with its radius and tally, rings the player's, and ranks the holes when there are
/// several.
void addHoleCaptions(Picture& picture);

/// Says what the colours of the physics overlay mean.
void addPhysicsLegend(Picture& picture);

} // namespace hoophole
