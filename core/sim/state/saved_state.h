#pragma once

#include "core/sim/state/archive.h"
#include "core/sim/state/baseline.h"
#include "core/sim/world.h"

namespace hoophole {

/// Raise this to change what is essential in a state, and go on reading each earlier version.
constexpr std::uint32_t stateVersion = 1;
/// Raise this to change what its caches hold or mean. Those of any other revision are skipped.
constexpr std::uint32_t cacheRevision = 1;

/// Transfers what a host keeps beside its world. It is given the world that has been written or read.
using HostState = std::function<void(Archive&, const World&)>;

/// The bytes are the same on every system. `baseline` is usually the definition that the world was made from.
Bytes saveState(const World& world, const Baseline& baseline, const HostState& host = {});

struct RestoredState {
    enum class Fault : std::uint8_t { None, Damaged, Newer, OtherLevel };

    std::unique_ptr<World> world; ///< Null after a fault.
    Fault fault = Fault::None;
    std::string message; ///< What follows "the state", such as "is cut off".
};

/// Makes the world that is to take the place of `present`, which does not change. It has the same kind of net solver,
/// and as in a new world, `takeChanged` has nothing to list yet. Any bytes are either refused or safe to play.
RestoredState restoreState(ByteSpan bytes, const Baseline& baseline, const World& present, const HostState& host = {});

} // namespace hoophole
