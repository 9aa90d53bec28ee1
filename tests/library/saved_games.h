#pragma once

#include "tests/library/call_script.h"

#include <algorithm>
#include <random>

namespace hoophole::test {

inline std::vector<std::uint8_t> stateOf(const hh_world* world) {
    std::vector<std::uint8_t> state(hh_world_save(world, nullptr, 0));
    hh_world_save(world, state.data(), state.size());
    return state;
}

/// Plays a script of this many random bytes. Returns the last id that the world has given out.
inline hh_id callAtRandom(hh_world* world, unsigned seed, std::size_t length, hh_id lastId) {
    std::mt19937 random(seed);
    std::vector<std::uint8_t> bytes(length);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
    CallScript script(bytes, lastId);
    while (!script.isOver()) {
        script.callNext(world);
    }
    return script.lastId();
}

} // namespace hoophole::test
