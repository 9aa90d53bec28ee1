#pragma once

#include "core/sim/defs/guest_def.h"
#include "core/sim/defs/pusher_def.h"
#include "core/sim/defs/tally.h"
#include "core/sim/state/archive.h"

namespace hoophole {

// The definitions in a saved state. Whoever reads one then checks it with `problemOf`.

void transfer(Archive& archive, WorldSettings& settings);
void transfer(Archive& archive, BodyDef& body);
void transfer(Archive& archive, BallDef& ball);
void transfer(Archive& archive, GroundDef& ground);
void transfer(Archive& archive, HoleDef& hole);
void transfer(Archive& archive, GuestDef& guest);
void transfer(Archive& archive, PusherDef& pusher);
void transfer(Archive& archive, Tally& tally);

void transfer(Archive& archive, Role& role);

} // namespace hoophole
