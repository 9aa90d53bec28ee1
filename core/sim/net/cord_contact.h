#pragma once

#include "core/sim/math/shape.h"
#include "core/sim/net/net_solver.h"

// What a cord does where it touches a solid shape.
namespace hoophole {

/// Where along the segment, from 0 to 1, it comes nearest to the shape or reaches deepest into it.
std::pair<double, Proximity> nearestApproach(const Shape& shape, const Vec3& from, const Vec3& to);

/// Moves the cord's two knots, by their mobilities, so that its point `along` it moves by `shift`. Returns the sum of
/// their moves, each times its knot's mass over the mean.
Vec3 pushCord(NetSolver& solver, const NetDef::Link& cord, std::span<const double> mobilities, double along,
              const Vec3& shift);

} // namespace hoophole
