#pragma once

#include "core/sim/world.h"
#include "viewport/render/overlay.h"

namespace hoophole {

/// The colours of the physics overlay.
namespace physics_color {
constexpr Color fixed{0.2, 0.9, 1};
constexpr Color awake{0.35, 1, 0.25};
constexpr Color asleep{0.45, 0.4, 1};
constexpr Color wall{1, 0.62, 0.1};
constexpr Color droppedCell{1, 0.3, 0.85};
constexpr Color contact{1, 0.1, 0.1};
} // namespace physics_color

/// Outlines what physics sees: colliders, wall segments, dropped cells, contacts, and which props sleep.
/// Of very many props it takes those nearest to `focus`.
void addPhysics(Overlay& overlay, const Frame& frame, const PhysicsView& view, const Vec3& focus);

} // namespace hoophole
