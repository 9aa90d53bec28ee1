#pragma once

#include "editor/playback/checkpoints.h"
#include "editor/playback/history.h"

#include <functional>
#include <stop_token>

namespace hoophole {

/// Each ball's recent path, oldest first.
using Trails = std::map<ObjectId, std::vector<Vec3>>;

/// An event, as the timeline shows it.
struct Mark {
    double time;
    Event::Type type;
};

/// How a run stands at the time that is shown.
struct RunView {
    Frame frame; ///< Between two steps while it plays.
    Trails trails;
    Trails ghosts; ///< Of the looped run before the last edit.
    PhysicsView physics;
    int scores = 0;
    int consumed = 0;

    /// While an edited scene is being played again: the time that has been reached. The frame is then of the run before
    /// the edit, with the edit laid over it.
    std::optional<double> replayedTo;

    // What can be scrubbed through.
    double earliest = 0;
    double latest = 0;
    std::vector<Mark> marks;
};

/// A simulation with its past. The time that it shows may lie in that past, and then plays through it.
class Run {
public:
    explicit Run(const Stage& stage);

    /// Makes the time that is shown the present, and discards what came after it. The stage stays the latest one. It
    /// does nothing if no saved state is that early.
    void goOnFromShown();
    /// Makes it as a new run that has skipped to this time. Returns false, and does nothing, if an edit or an earlier
    /// move of the player's has made it differ from one.
    bool loopBackTo(double time, const std::function<bool()>& givesUp);

    /// It returns to the present, since only that can change. A hoop or a hole that is `dragged` moves with a velocity.
    void update(const Stage& stage, bool dragged);
    void take(const PlayerInput& input, std::span<const ObjectId> defeats);

    /// It gives up on what it cannot simulate in 40 ms.
    void play(double seconds, const std::stop_token& stop);
    /// Simulates up to `time` at once, and shows that. It does there what the player did in `earlier`, if that is
    /// given. Returns false if it gave up; another call then goes on from there.
    bool skipTo(double time, const Run* earlier, const std::function<bool()>& givesUp);
    void stepOnce();
    /// Shows a whole step, and nothing between two.
    void pause();
    /// To the nearest step that has been simulated.
    void seek(double time);

    [[nodiscard]] double shownTime() const { return m_shownTime; }
    [[nodiscard]] const Stage& stage() const { return m_simulation.stage(); }
    [[nodiscard]] Trails trails() const;
    [[nodiscard]] RunView view() const;

private:
    struct Move {
        double time;
        PlayerInput input;
        std::vector<ObjectId> defeats;
    };

    /// Restores the nearest saved state, and plays from there to `time` with the player's moves. Returns false, and
    /// does nothing, if there is none.
    bool rewindTo(double time, const std::function<bool()>& givesUp);
    /// Forgets what was recorded after the checkpoint, which has just been restored.
    void returnTo(const Checkpoint& checkpoint);
    /// As `skipTo`. `repeated` counts the moves that have been made.
    bool skipWith(std::span<const Move> moves, std::size_t& repeated, double time,
                  const std::function<bool()>& givesUp);
    void addCheckpoint();
    /// The scores and swallows that had happened by then.
    [[nodiscard]] std::array<int, 2> tallyAt(double time) const;
    void step();
    void beginStage();
    /// Returns those objects as they were before.
    Frame noteChanges();
    void remember();

    Simulation m_simulation;
    History m_history;
    Checkpoints m_checkpoints;
    bool m_isEdited = false;
    std::optional<double> m_editIsSavedBy; // When the last edit must have a checkpoint, until it has one.
    std::vector<ObjectId> m_unrecorded;    // What has changed since the history's last instant.
    Frame m_before;                        // The objects that the last step changed, as they were.
    std::vector<ObjectId> m_balls;
    double m_shownTime = 0;
    std::map<ObjectId, std::deque<std::pair<double, Vec3>>> m_trails;
    std::vector<Move> m_moves;       // Of the player, in order of time.
    std::size_t m_movesRepeated = 0; // Of the earlier run's.
    std::deque<Mark> m_marks;
    std::size_t m_marksMade = 0;
    std::array<int, 2> m_forgotten{}; // Scores and swallows whose marks have been dropped.
};

} // namespace hoophole
