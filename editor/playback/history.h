#pragma once

#include "core/stage/frame.h"

#include <deque>

namespace hoophole {

/// The past of a run, for scrubbing. It keeps only what has left its start, and forgets the oldest beyond its limit.
class History {
public:
    static constexpr std::size_t usualLimit = 200'000'000;

    /// In bytes.
    explicit History(std::size_t limit = usualLimit) : m_limit(limit) {}

    /// The start of the stage that the frames from now on belong to.
    void setStart(const Frame& start);
    /// Frames come in order of time.
    void add(const Frame& frame);

    /// These take a history with a frame in it.
    [[nodiscard]] double earliest() const { return m_instants.front().time; }
    [[nodiscard]] double latest() const { return m_instants.back().time; }
    /// Blended between the two nearest.
    [[nodiscard]] Frame frameAt(double time) const;

private:
    struct Instant {
        double time;
        LevelState level;
        std::shared_ptr<const Frame> start;
        std::vector<ObjectState> changed;
        std::vector<ObjectId> gone;
        std::size_t bytes = 0;

        [[nodiscard]] Frame frame() const;
    };

    std::size_t m_limit;
    std::size_t m_bytes = 0;
    std::shared_ptr<const Frame> m_start;
    std::deque<Instant> m_instants;
};

} // namespace hoophole
