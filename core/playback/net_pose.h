#pragma once

#include "core/stage/frame.h"

namespace hoophole {

/// How far each knot of a net has turned from rest: the rotation that best carries its cords to where they are now. A
/// skin whose joints only moved would flatten its cords as they swing. `knots` are in the object's frame. Pins do not
/// turn, so cords stay on their hooks.
///
/// The Godot add-on's `net_skin.gd` and the web package's `knot-turns.ts` have the same rule.
std::vector<Quat> knotTurns(const NetDef& net, std::span<const Vec3> knots);

/// The object's knots, in its own frame.
std::vector<Vec3> localKnotsOf(const ObjectState& object);

} // namespace hoophole
