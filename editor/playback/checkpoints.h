#pragma once

#include "core/playback/simulation.h"

#include <deque>

namespace hoophole {

/// A saved state of a run, with how far the run's own records had got.
struct Checkpoint {
    double time = 0;
    Simulation::Snapshot snapshot;
    bool followsEdit = false; ///< Playing on from an earlier one would miss that edit.
    std::size_t moves = 0;    ///< How many of the player's it includes.
    std::size_t marks = 0;    ///< How many had been made,
    std::array<int, 2> tally; ///< and how many of those were scores and swallows.
};

/// The saved states from which a run can go on. Beyond its limit it keeps every other one and spaces the next ones
/// twice as widely. If that is not enough it forgets the oldest.
class Checkpoints {
public:
    static constexpr std::size_t usualLimit = 100'000'000;

    /// In bytes.
    explicit Checkpoints(std::size_t limit = usualLimit) : m_limit(limit) {}

    /// It is no earlier than the last.
    void add(Checkpoint checkpoint);
    /// The last one that is no later than `time`, and includes no more than these moves. Null if there is none.
    [[nodiscard]] const Checkpoint* latestBy(double time, std::size_t moves) const;
    /// `last` is one of them.
    void forgetAfter(const Checkpoint& last);

    /// These take a list that is not empty.
    [[nodiscard]] double latest() const { return m_list.back().time; }
    [[nodiscard]] bool isDue(double time) const;
    /// What counts toward the limit.
    [[nodiscard]] std::size_t bytes() const;

private:
    void thinOut();

    std::size_t m_limit;
    double m_interval = 1; // In seconds.
    std::deque<Checkpoint> m_list;
};

} // namespace hoophole
