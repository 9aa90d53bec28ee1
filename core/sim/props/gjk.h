#pragma once

#include "core/sim/props/separating_axes.h"

#include <optional>

namespace hoophole {

/// The closest points of two pieces, by the method of Gilbert, Johnson and Keerthi, once the first has been moved by
/// `lift`. The point is on the first as it was. It starts from `hint`, and leaves its corners there. It stops
/// early, at a normal along which they cannot meet in the step. It is empty if they touch or overlap.
std::optional<ConvexContact> closestPoints(const PiecePair& pair, const glm::vec3& lift, PieceHint& hint,
                                           const Closing& closing);

} // namespace hoophole
