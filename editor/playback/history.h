#pragma once

#include "core/playback/simulation.h"

#include <deque>

namespace hoophole {

/// The past of a run, for scrubbing. As in a video, a keyframe holds every object that has left its start, and each
/// later instant only what changed since the one before. So its time and memory follow what moves. Beyond its limit it
/// forgets the oldest keyframe with its instants. It keeps no velocities.
class History {
public:
    static constexpr std::size_t usualLimit = 200'000'000;

    /// In bytes.
    explicit History(std::size_t limit = usualLimit) : m_limit(limit) {}

    /// The start of the stage that the instants from now on belong to.
    void setStart(const Frame& start);
    /// Adds the simulation's present, which is later than the last. `changed` holds, in rising order, every object
    /// that has changed or left since then.
    void add(const Simulation& simulation, std::span<const ObjectId> changed);
    /// Forgets the instants at this time and later. The next one must be added before any other call.
    void forgetFrom(double time);

    /// These take a history with an instant in it.
    [[nodiscard]] double earliest() const { return m_segments.front().instants.front().time; }
    [[nodiscard]] double latest() const { return m_segments.back().instants.back().time; }
    /// Blended between the two nearest instants.
    [[nodiscard]] Frame frameAt(double time) const;
    /// What counts toward the limit.
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    /// A ball, a prop or scenery without a net.
    struct PoseSample {
        ObjectId id;
        Pose pose;
        bool asleep;
    };

    struct Instant {
        double time;
        LevelState level;
        std::vector<PoseSample> poses;
        std::vector<ObjectState> states; ///< Of holes, and of what has a net.
        std::vector<ObjectId> gone;

        void add(const ObjectState& object);
        [[nodiscard]] std::size_t bytes() const;
        /// What has gone is left in the frame with no prefab.
        void applyTo(Frame& frame) const;
    };

    struct Segment {
        std::shared_ptr<const Frame> start;
        std::deque<Instant> instants; ///< The first is the keyframe.
        std::size_t bytes = 0;
    };

    [[nodiscard]] bool needsKeyframe() const;
    [[nodiscard]] Instant keyframeOf(const Frame& frame) const;
    /// At the last of these instants of the segment.
    static Frame frameAfter(const Segment& segment, std::size_t instants);

    std::size_t m_limit;
    std::size_t m_bytes = 0;
    std::shared_ptr<const Frame> m_start;
    bool m_isEdited = true; // Since the last instant.
    std::deque<Segment> m_segments;
};

} // namespace hoophole
