#pragma once

#include "core/analysis/shot_range.h"
#include "core/progress.h"

namespace hoophole {

/// The object with a goal that is nearest to the point, or null.
const ObjectState* nearestHoop(const Frame& frame, const Vec3& point);

struct Shooters {
    const ObjectState* ball = nullptr;
    const ObjectState* hoop = nullptr;
};

/// The preferred object, if it is a ball or a hoop, and the nearest of the other kind. Otherwise the nearest pair.
Result<Shooters> chooseShooters(const Frame& start, ObjectId preferred);

/// A velocity, in whole mm/s, that gives this outcome from where the ball starts and with its spin. It is checked
/// with the net in place. Asked for a miss, it prefers one off the rim.
Result<Vec3> solveShot(const Stage& stage, ObjectId ball, ObjectId hoop, Outcome wanted, const Progress& progress = {});

} // namespace hoophole
