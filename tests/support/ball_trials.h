#pragma once

#include "tests/support/scenes.h"

// Measurements of the ball against the ground, the rim and the board, for the tests and the benchmarks alike.
namespace hoophole::test {

/// A ball and a hoop whose net it ignores, with the ring at the origin. Throws restart the ball and nothing else.
class BareHoop {
public:
    static constexpr ObjectId hoopId = 1;
    static constexpr ObjectId ballId = 2;

    BareHoop(const Settings& world, const Settings& hoop, const Settings& ball);

    /// Leaves only the collider with this role, or all of them for none.
    void keepOnly(Role role);
    [[nodiscard]] Stage thrown(const Vec3& position, const Vec3& velocity) const;

private:
    Stage m_stage;
};

/// The height to which the underside of the default ball rises on the default ground, dropped from 1.8 m.
double reboundHeight(int stepRate);

struct RimHits {
    long missed = 0;
    double worstDegrees = 0; ///< From the exact reflection.
};

/// Frictionless, perfect bounces at 1 to 40 m/s, at points all round the ring and all round its bar.
RimHits bounceOffTheRim(int count, std::uint64_t seed);

/// How many of these throws, at up to 40 m/s from either side, end up beyond the board.
long throwThroughTheBoard(int count, std::uint64_t seed);

/// The flattest straight entry through the ring's centre that touches no part of the rim, in degrees.
double leastCleanAngle(const Settings& hoop, double ballRadius);

} // namespace hoophole::test
