#pragma once

#include "core/baking/keys.h"
#include "core/progress.h"
#include "core/stage/frame.h"

// Animation baked from the preview's own simulation. At every step it is within 1 mm of the simulated pose.
namespace hoophole {

constexpr double clipTolerance = 0.001;

/// How one object, or one knot of its net, moves in the frame of its parent. A list that is empty does not change.
struct Track {
    ObjectId object = worldId;
    std::optional<std::size_t> knot;
    std::vector<Key<Vec3>> positions;
    std::vector<Key<Quat>> orientations;
    std::vector<Key<Vec3>> scales; ///< Step interpolation. A consumed body is scaled to almost zero.
};

/// The ball that a net's clip shows the effect of, at the clip's start and in world axes.
struct ClipShot {
    BallDef ball;
    Motion motion;
};

struct Clip {
    std::string name;
    std::vector<Track> tracks;
    std::optional<ClipShot> shot;
};

struct NetClips {
    std::vector<Clip> clips;
    std::vector<Message> warnings; ///< One for each shot that cannot be made on the hoop.
};

/// Idle, Swish, Bank and RimIn for the net of this object, without any shot that cannot be made on it.
/// Each lasts at most 2.5 s, and blends to the net's generated shape over its last half second. The ball is
/// the stage's first if that fits the ring.
Result<NetClips> bakeNetClips(const Stage& stage, ObjectId hoop, const Progress& progress);

/// A stretch of the stage's run, with a track for each body, hole and knot that leaves its start.
Result<Clip> recordClip(const Stage& stage, double from, double seconds, const Progress& progress);

} // namespace hoophole
