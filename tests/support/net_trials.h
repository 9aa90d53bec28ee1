#pragma once

#include "core/sim/math/random.h"
#include "tests/support/scenes.h"

// Made shots into a net at rest, for the tests and the benchmarks alike.
namespace hoophole::test {

struct Entry {
    std::size_t size = 0; ///< Which of the ball's presets: sizes 7, 6 and 5.
    Vec3 position{0};     ///< A little before the ring, which is at the origin.
    Vec3 velocity{0};
    Vec3 spin{0}; ///< rad/s.
};

struct Passage {
    enum class Exit : std::uint8_t { Bottom, Elsewhere, Stuck };

    Exit exit = Exit::Stuck;
    double stretch = 0;    ///< The worst of any cord, after any substep.
    double speedShare = 0; ///< Its speed on leaving, over that of the same ball at the same height with no net.
    long scores = 0;
    long substeps = 0; ///< These three run from the step of the first touch to the step of leaving.
    long steps = 0;
    double seconds = 0; ///< On the clock.
};

/// What the net does from an entry until it sleeps.
struct Aftermath {
    double highestKnot = -infinity; ///< Of those that are not pinned, over the ring, after any substep.
    double hemLift = 0;         ///< Once the ball has left: how far the lowest ring's centre rises from where it hangs,
    double hemSwing = 0;        ///< and how far it moves sideways.
    int swings = 0;             ///< How often it then passes from one side to the other, by over 2 mm.
    double restTime = infinity; ///< When the net fell asleep.
    double restError = 0;       ///< How far any knot then was from where it hung before.
};

struct WhipSummary {
    long overTheRing = 0; ///< Entries in which a knot rose 3 cm above it.
    double highestKnot = -infinity;
    double medianHemLift = 0;
    double medianHemSwing = 0;
    int medianSwings = 0;
    double longestRestTime = 0;
    double worstRestError = 0;
};

struct Summary {
    long leftElsewhere = 0;
    long stuck = 0;
    long notScoredOnce = 0;
    double worstStretch = 0;
    double medianSpeedShare = 0;
};

class NetTrials {
public:
    explicit NetTrials(const Settings& hoop = {}, const Settings& world = {},
                       NetSolverKind solver = NetSolverKind::Vector);

    /// One that crosses the ring's plane at 3 m/s to `fastest` and 35 to 90 degrees, from anywhere in front of the
    /// board and with up to 3 turns a second of backspin, and that with no net would pass without touching the rim.
    [[nodiscard]] Entry cleanEntry(Random& random, double fastest = 15) const;

    /// Checks the net after every substep.
    [[nodiscard]] Passage watch(const Entry& entry) const { return play(entry, true); }
    /// Leaves the simulation alone, so that its time is true. `exit` and `stretch` are not found.
    [[nodiscard]] Passage time(const Entry& entry) const { return play(entry, false); }

    [[nodiscard]] Summary summarise(int count, std::uint64_t seed) const;

    [[nodiscard]] Aftermath follow(const Entry& entry) const;
    /// Of clean entries at 3 to 10 m/s.
    [[nodiscard]] WhipSummary summariseWhip(int count, std::uint64_t seed) const;

private:
    [[nodiscard]] Stage stageWith(const Entry& entry, const Stage& scenery) const;
    /// Lets the net come to rest, and then puts the ball in.
    void begin(Simulation& simulation, const Entry& entry) const;
    [[nodiscard]] Passage play(const Entry& entry, bool watching) const;

    NetSolverKind m_solver;
    std::size_t m_columns = 0;
    Stage m_hoop;
    Stage m_bareHoop;
    std::vector<BallDef> m_balls;
};

} // namespace hoophole::test
