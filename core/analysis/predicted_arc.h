#pragma once

#include "core/stage/frame.h"

namespace hoophole {

/// The path that the ball will take, up to where it passes through a hoop or first lands. It ignores nets and props.
std::vector<Vec3> predictArc(const Stage& stage, ObjectId ball);

} // namespace hoophole
