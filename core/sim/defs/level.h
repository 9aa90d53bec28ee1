#pragma once

#include <array>
#include <cstdint>

namespace hoophole {

/// How a level is won or lost. A zero leaves its rule out.
struct LevelRules {
    double timeLimit = 0;      ///< In seconds.
    double goalShare = 0;      ///< The share of the props, from 0 to 1, that the player must consume.
    bool shareByCount = false; ///< Every prop counts alike. Otherwise each counts by its mass.
    int goalScores = 0;        ///< How many baskets must be made.

    [[nodiscard]] bool hasGoal() const { return goalShare > 0 || goalScores > 0; }
    [[nodiscard]] bool hasAny() const { return hasGoal() || timeLimit > 0; }
    bool operator==(const LevelRules&) const = default;
};

enum class LevelOutcome : std::uint8_t { Playing, Won, Lost };

/// How a level stands. It no longer changes once the level is won or lost, though the world plays on.
struct LevelState {
    LevelOutcome outcome = LevelOutcome::Playing;
    int scores = 0;
    double time = 0;
    double shareEaten = 0; ///< By the holes under player control, or by any hole if there is none.

    bool operator==(const LevelState&) const = default;
};

inline const char* nameOf(LevelOutcome outcome) {
    constexpr std::array names{"playing", "won", "lost"};
    return names[static_cast<std::size_t>(outcome)];
}

} // namespace hoophole
