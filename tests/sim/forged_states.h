#pragma once

#include "core/sim/math/random.h"

#include <cstdint>
#include <span>
#include <vector>

namespace hoophole::test {

// Changes saved states, by the layout in docs/saved-states.md.

constexpr std::size_t versionAt = 8;
constexpr std::size_t revisionAt = 12;
constexpr std::size_t headerSize = 32;
constexpr std::size_t hashSize = 8;

inline std::size_t essentialSizeOf(std::span<const std::uint8_t> state) {
    return state[24] | std::size_t{state[25]} << 8U | std::size_t{state[26]} << 16U;
}

/// With a checksum that is right for its content.
inline std::vector<std::uint8_t> resealed(std::vector<std::uint8_t> state) {
    std::uint64_t hash = 14695981039346656037U;
    for (const std::uint8_t byte : std::span(state).first(state.size() - hashSize)) {
        hash = (hash ^ byte) * 1099511628211U;
    }
    for (std::uint8_t& byte : std::span(state).last(hashSize)) {
        byte = static_cast<std::uint8_t>(hash);
        hash >>= 8U;
    }
    return state;
}

/// Makes a few of its numbers vast or tiny, by changing bytes that look like the top of an ordinary one. Changes at
/// random seldom do that and leave the rest readable.
inline void distortNumbers(std::span<std::uint8_t> state, Random& random) {
    constexpr unsigned sign = 0x80;
    const std::span content = state.subspan(headerSize, state.size() - headerSize - hashSize);
    auto at = static_cast<std::size_t>(random.below(std::ssize(content)));
    for (std::int64_t left = 1 + random.below(3); left > 0 && at < content.size(); ++at) {
        if (const unsigned top = content[at] & ~sign; top >= 0x3C && top <= 0x40) {
            const std::int64_t next = random.below(2) == 0 ? 0x40 + random.below(4) : random.below(0x60);
            content[at] = static_cast<std::uint8_t>((content[at] & sign) + next);
            --left;
        }
    }
}

inline std::vector<std::uint8_t> withByte(std::vector<std::uint8_t> state, std::size_t at, std::uint8_t value) {
    state[at] = value;
    return resealed(std::move(state));
}

} // namespace hoophole::test
