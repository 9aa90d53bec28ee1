#pragma once

#include "core/sim/ball/aim.h"
#include "core/sim/event.h"
#include "core/stage/frame.h"

namespace hoophole {

// The reduced worlds in which single throws are played.

/// The stage without its props, and without any ball but this one.
WorldDef worldWithOneBall(const Stage& stage, ObjectId ball);
WorldDef withoutNets(WorldDef def);

/// Whether the event ends a ball's flight: it touched the ground, or was consumed.
bool isLanding(const Event& event);

} // namespace hoophole
