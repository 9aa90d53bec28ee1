#pragma once

#include "editor/playback/run.h"

namespace hoophole {

/// How a run is played.
struct Pace {
    double speed = 1;
    /// The time at which it goes back to the loop's start, as it does after each edit. 0 for no loop.
    double loopEnd = 0;
    double loopStart = 0;
};

/// A run that starts again: at the end of its loop, and after an edit that is made while it is paused. Such an edit
/// shows at once over the old run, which can still be scrubbed, until a replay of the edited scene has caught up.
class EditedRun {
public:
    using GivesUp = std::function<bool()>;

    explicit EditedRun(const Stage& stage) : m_run(std::make_unique<Run>(stage)) {}

    /// The edit goes into the run at the time shown, or starts its loop again. Not while it is replaying.
    void editInPlay(const Stage& stage, bool dragged, const Pace& pace, const GivesUp& givesUp);
    /// It starts a replay, unless the edit cannot change what happens.
    void editInPause(Stage stage);
    [[nodiscard]] bool isReplaying() const { return m_isReplaying; }
    /// Goes on with the replay, with the player's steering. Once that is at the time shown, it becomes the run.
    void replay(const GivesUp& givesUp);

    /// A defeat takes effect at the time shown, and so does steering while the run `isAdvancing`. If that is in the
    /// past, the rest of the run is discarded.
    void take(const PlayerInput& input, std::span<const ObjectId> defeats, bool isAdvancing);
    /// Not while it is replaying.
    void play(double seconds, const Pace& pace, const std::stop_token& stop, const GivesUp& givesUp);
    [[nodiscard]] Run& run() { return *m_run; }
    [[nodiscard]] RunView view(const Pace& pace) const;

private:
    void keepGhosts();
    void restart(const Stage& stage, double time, const GivesUp& givesUp);

    std::unique_ptr<Run> m_run;
    std::optional<Stage> m_edited; // The latest stage, if it is not the run's own.
    bool m_isReplaying = false;
    std::unique_ptr<Run> m_replay; // Null until the replay's first turn.
    Trails m_lastWhole;            // Of the last loop that was played to its end.
    Trails m_ghosts;
};

} // namespace hoophole
