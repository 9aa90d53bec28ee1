#pragma once

#include <cstdint>

namespace hoophole {

/// Names an object while its scene is open, across renames and undo. It is not saved.
using ObjectId = std::uint32_t;

/// Stands for the world settings wherever an object could be meant.
constexpr ObjectId worldId = 0;

} // namespace hoophole
