#pragma once

#include "core/stage/frame.h"

namespace hoophole {

/// How long the search may take. It is counted in solver work, so the answer is the same on every machine.
enum class Patience : std::uint8_t {
    Interactive, ///< Some hundredths of a second.
    Batch,       ///< About a second.
};

/// Drops each ball gently into each net, and warns of those that stay there. With an id other than `worldId`, it tries
/// only the pairs that include that object. A pair that is still undecided when patience runs out gets no warning.
std::vector<Error> stickingWarnings(const Stage& stage, Patience patience, ObjectId only = worldId);

} // namespace hoophole
