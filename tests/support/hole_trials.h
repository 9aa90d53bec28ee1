#pragma once

#include "core/sim/math/random.h"
#include "tests/support/scenes.h"

namespace hoophole::test {

/// Of the hole in a scene from `groundWithHole`.
constexpr ObjectId holeId = 2;

/// A ground with no streets, and a hole at the origin.
Scene groundWithHole(const Settings& hole = {}, const Settings& ground = {});
/// Standing on the ground, and turned about Y.
ObjectId addBox(Scene& scene, const Vec2& place, const Vec3& size, double degrees = 0);
/// The level direction to which +X turns by this much about Y.
Vec2 headingOf(double degrees);
double movedBy(const Simulation& simulation, ObjectId id);

/// A hole of radius 1 m that runs straight past one body, at a random heading, and with the body turned at random.
struct Pass {
    double speed = 0;
    double offset = 0; ///< Of the path from the body's centre.
    double pull = 0;
    int stepRate = 60;
    std::optional<double> degrees; ///< Of the body from the path, if not at random.
    const char* type = "prop";
    Settings body{{"size", Vec3(0.5)}};
};

struct PassResult {
    bool swallowed = false;
    /// It ended neither swallowed nor on top of the ground, or its centre of mass was ever under the ground outside the
    /// wall.
    bool lost = false;
    double thrown = 0; ///< The most that its centre rose.
    double shoved = 0; ///< Its greatest level speed while its centre was above the ground.
};

PassResult tryPass(const Pass& pass, Random& random);

/// The scene of the speed figures: 0.3 m cubes on a grid, and 8 holes of radius 1.5 m that circle at 4.5 m/s.
Stage cubesAndCirclingHoles(int cubes, double groundSize, const char* carveMode);

} // namespace hoophole::test
