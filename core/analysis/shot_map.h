#pragma once

#include "core/analysis/shot_range.h"
#include "core/params/spec.h"
#include "core/progress.h"

namespace hoophole {

/// Evenly spaced values, both ends included. With a count of 1 it is just `from`.
struct Sweep {
    static constexpr int mostValues = 1000;

    double from = 0;
    double to = 0;
    int count = 1;

    [[nodiscard]] double at(int index) const;
    [[nodiscard]] double step() const { return count > 1 ? (to - from) / (count - 1) : 0; }
    bool operator==(const Sweep&) const = default;
};

constexpr Range launchAngles{-90, 90};
constexpr Range launchSpeeds{0, fastestThrow};

/// What came of each throw of one ball at one hoop, by launch angle and speed.
struct ShotMap {
    using Cell = glm::ivec2; ///< The index of its angle, and of its speed.

    Sweep angles; ///< Degrees above the level.
    Sweep speeds;
    Vec2 heading{0, -1};           ///< The level direction from the ball to the hoop.
    std::vector<Outcome> outcomes; ///< For each angle in turn, every speed.

    [[nodiscard]] std::size_t indexOf(const Cell& cell) const;
    [[nodiscard]] Cell cellOf(std::size_t index) const;
    [[nodiscard]] Outcome at(const Cell& cell) const { return outcomes[indexOf(cell)]; }
    [[nodiscard]] Vec3 velocityOf(const Cell& cell) const;
    /// From 0 to 1.
    [[nodiscard]] double shareMade() const;
};

/// A shooter's error, as standard deviations.
struct ShooterError {
    double degrees = 1.5;
    double shareOfSpeed = 0.01;
};

/// For each cell, the chance that a shooter who aims for it scores. What lies off the map counts as a miss.
std::vector<double> chancesOf(const ShotMap& map, const ShooterError& error);

struct ForgivingShot {
    ShotMap::Cell cell;
    double chance;
};

/// The made shot that scores most often with that error. Empty when none is made.
std::optional<ForgivingShot> mostForgivingShot(const ShotMap& map, const ShooterError& error = {});

/// Angles and speeds that hold the usual shots from where the ball starts.
std::pair<Range, Range> usualShots(const Stage& stage, ObjectId ball, ObjectId hoop);

struct ShotMapJob {
    ObjectId ball = worldId;
    ObjectId hoop = worldId;
    Sweep angles;
    Sweep speeds;
    unsigned threads = 0; ///< 0 for one on each core.
    /// Called now and then on the caller's thread, with each cell that is yet to be played like its nearest that has
    /// been.
    std::function<void(const ShotMap&)> onDraft;
};

/// Throws the ball from its start, with its spin, for every angle and speed: a coarse grid first, and then finer ones.
/// It refuses objects of the wrong kind, and sweeps that are out of range.
Result<ShotMap> mapShots(const Stage& stage, const ShotMapJob& job, const Progress& progress = {});

} // namespace hoophole
