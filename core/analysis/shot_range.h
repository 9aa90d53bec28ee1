#pragma once

#include "core/analysis/shot_world.h"
#include "core/document/limits.h"
#include "core/sim/ball/ball.h"
#include "core/sim/search/bounds_tree.h"

#include <mutex>

namespace hoophole {

// Single throws of one ball, played by the preview's own code. They leave out other balls.

enum class Outcome : std::uint8_t {
    Swish,  ///< It scored and touched only the net.
    Bank,   ///< It scored, and touched the board first.
    RimIn,  ///< It scored, and touched the rim or bracket first.
    RimOut, ///< It touched the rim, and did not score.
    Miss,
};

constexpr bool isMade(Outcome outcome) {
    return outcome < Outcome::RimOut;
}

/// "swish", "bank", "rim-in", "rim-out" or "miss".
const char* nameOf(Outcome outcome);

/// One ball and one hoop of a stage, ready for any number of throws on any number of threads. A throw ends when it
/// scores or can no longer reach the ring. Props near its way stand still. It costs nothing for what it does not
/// come near.
class ShotRange {
public:
    ShotRange(const Stage& stage, ObjectId ball, ObjectId hoop);

    [[nodiscard]] Outcome playWithNets(const Vec3& velocity) const { return follow(m_netted, velocity).outcome; }
    /// Far faster, and nearly always the same: a net seldom decides whether a ball gets through the ring above it. It
    /// is simulated for a shot that would score if it is tight enough to, or if the ball meets it on the way up.
    [[nodiscard]] Outcome play(const Vec3& velocity) const;

private:
    struct Flight {
        Outcome outcome = Outcome::Miss;
        bool roseByTheNet = false;
        std::vector<Bounds> path; ///< Boxes that hold the ball throughout.
    };

    /// Whether it can no longer score or touch the ring, even after a bounce on the ground.
    [[nodiscard]] bool isSpent(const Ball& ball, bool hasJustLanded) const;
    /// Plays it among the objects that every throw needs, and again with those that it came near, until it has come
    /// near no others.
    [[nodiscard]] Flight follow(const WorldDef& whole, const Vec3& velocity) const;
    [[nodiscard]] Flight followIn(WorldDef def, const Vec3& velocity) const;

    ObjectId m_ball;
    ObjectState m_hoop;
    WorldDef m_netted;
    WorldDef m_bare;
    // These hold indices into the objects of `m_netted` and `m_bare`, which are in the same order.
    std::vector<std::size_t> m_alwaysNeeded; // The ball, the hoop, the grounds, the holes and their fences.
    BoundsTree m_otherScenery;
    mutable std::mutex m_searching; // A search reuses the tree's list of results.
    Bounds m_netReach;              // Where a ball under the ring may touch the net, in the hoop's frame.
    bool m_netIsTight = false;
    double m_lowestTouch = 0;        // A ball's centre is at least this high when it touches the ring.
    double m_clearBelow = -infinity; // One that falls past this height has no score to come from that fall.
};

} // namespace hoophole
