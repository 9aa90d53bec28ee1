#pragma once

#include "core/stage/frame.h"

// What the holes of a frame take out of a part. The viewport's shader and an export cut by the same rule.
namespace hoophole {

/// The outline of a hole of this radius, as its lining and its cuts have it.
CirclePolygon openingOf(double radius, Detail detail);

/// In the frame's order.
std::vector<const ObjectState*> openHolesOf(const Frame& frame);

/// Those of the open holes that cut this part of `object`.
std::vector<const ObjectState*> cuttersOf(const Part& part, const ObjectState& object,
                                          std::span<const ObjectState* const> holes);
/// The same among all of a frame's. It costs a pass over the frame if the part is one that holes cut.
std::vector<const ObjectState*> cuttersOf(const Part& part, const ObjectState& object, const Frame& frame);

/// The lining of a hole that is not open is left out of pictures.
bool isShown(const Part& part, const ObjectState& object);

/// The part's mesh with those holes really cut out of it. It is empty when nothing is left.
Mesh cutMesh(const Part& part, const ObjectState& object, std::span<const ObjectState* const> cutters);

} // namespace hoophole
