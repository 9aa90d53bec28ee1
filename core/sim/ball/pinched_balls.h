#pragma once

#include "core/sim/defs/object_id.h"
#include "core/sim/math/math.h"

#include <optional>

namespace hoophole {

/// The balls that lie in a pile, or among props that are awake. A ball's own step meets one thing at a time, and so
/// cannot carry the weight of a heap. The props' solver takes these in as well, and says how much their step must be
/// corrected.
struct PinchedBalls {
    struct Ball {
        ObjectId id;
        Vec3 start; ///< Its centre as the step began.
        double radius;
        double inverseMass;
        double inverseInertia;
        bool isBuried;    ///< It takes no step of its own.
        Vec3 gravity;     ///< What its own step has not applied.
        Vec3 velocity{0}; ///< The mean of its own step, so that a bounce in that is not undone.
        Vec3 spin{0};
        // What the props' solver adds.
        Vec3 velocityChange{0};
        Vec3 spinChange{0};
        Vec3 shift{0};
        double load = 0;     ///< The sum of the impulses along the normals of its supports,
        double propLoad = 0; ///< and of those that are props.
    };

    /// Something that a ball rested on or against as the step began.
    struct Support {
        std::uint32_t ball;
        ObjectId other;
        std::optional<std::uint32_t> otherBall;
        Vec3 normal; ///< Toward the ball.
        double gap;
        double friction;
        Vec3 surfaceVelocity{0}; ///< Of scenery.
    };

    std::vector<Ball> balls;
    std::vector<Support> supports;
};

} // namespace hoophole
