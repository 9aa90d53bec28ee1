#pragma once

#include "core/stage/frame.h"

#include <vector>

namespace hoophole {

/// How far from the camera each of an object's `levels` after the first should take over, in metres.
std::vector<double> lodDistancesOf(const ObjectState& object, std::size_t levels);

} // namespace hoophole
