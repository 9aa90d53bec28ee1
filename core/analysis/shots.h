#pragma once

#include "core/error.h"
#include "core/scene/frame.h"

// Single throws of one ball, played by the preview's own code. They leave out props and other balls.
namespace hoophole {

enum class Outcome : std::uint8_t {
    Swish,  ///< It scored and touched only the net.
    Bank,   ///< It scored, and touched the board first.
    RimIn,  ///< It scored, and touched the rim or bracket first.
    RimOut, ///< It touched the rim, and did not score.
    Miss,
};

/// The path that the ball will take, up to where it passes through a hoop or first lands. It ignores nets.
std::vector<Vec3> predictArc(const Stage& stage, ObjectId ball);

/// The object with a goal that is nearest to the point, or null.
const ObjectState* nearestHoop(const Frame& frame, const Vec3& point);

/// A velocity, in whole mm/s, that gives this outcome from where the ball starts and with its spin. It is checked
/// with the net in place. Asked for a miss, it prefers one off the rim.
Result<Vec3> solveShot(const Stage& stage, ObjectId ball, ObjectId hoop, Outcome wanted);

} // namespace hoophole
