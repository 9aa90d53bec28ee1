#include "editor/playback/edited_run.h"

#include "core/sim/math/required.h"
#include "editor/playback/edit_preview.h"

#include <utility>

namespace hoophole {

void EditedRun::editInPlay(const Stage& stage, bool dragged, const Pace& pace, const GivesUp& givesUp) {
    if (pace.loopEnd == 0) {
        m_run->goOnFromShown();
        m_run->update(stage, dragged);
        m_edited.reset();
    } else {
        keepGhosts();
        restart(stage, pace.loopStart, givesUp);
    }
}

void EditedRun::editInPause(Stage stage) {
    m_isReplaying = !playsAlike(m_run->stage(), stage);
    if (m_replay && !(m_isReplaying && playsAlike(m_replay->stage(), stage))) {
        m_replay.reset();
    }
    m_edited = std::move(stage);
}

void EditedRun::replay(const GivesUp& givesUp) {
    if (!m_replay) {
        m_replay = std::make_unique<Run>(required(m_edited));
    }
    const double time = m_run->shownTime();
    if (m_replay->skipTo(time, m_run.get(), givesUp)) {
        m_replay->seek(time); // The user may have scrubbed back past it.
        keepGhosts();
        m_run = std::move(m_replay);
        m_isReplaying = false;
        if (looksAlike(m_run->stage(), required(m_edited))) {
            m_edited.reset();
        }
    }
}

void EditedRun::take(const PlayerInput& input, std::span<const ObjectId> defeats, bool isAdvancing) {
    if (!m_isReplaying && (!defeats.empty() || (isAdvancing && input != PlayerInput()))) {
        m_run->goOnFromShown();
    }
    m_run->take(input, defeats);
}

void EditedRun::play(double seconds, const Pace& pace, const std::stop_token& stop, const GivesUp& givesUp) {
    if (pace.loopEnd > 0 && m_run->shownTime() + m_run->stage().world.stepTime() < pace.loopStart) {
        m_run->skipTo(pace.loopStart, nullptr, givesUp);
    }
    m_run->play(seconds, stop);
    if (pace.loopEnd > 0 && m_run->shownTime() >= pace.loopEnd) {
        m_lastWhole = m_run->trails();
        if (m_edited || !m_run->loopBackTo(pace.loopStart, givesUp)) {
            restart(m_edited ? *m_edited : m_run->stage(), pace.loopStart, givesUp);
        }
    }
}

RunView EditedRun::view(const Pace& pace) const {
    RunView view = m_run->view();
    if (m_edited) {
        view.frame = withEdits(view.frame, m_run->stage().start, m_edited->start);
    }
    if (m_isReplaying) {
        view.replayedTo = m_replay ? m_replay->shownTime() : 0;
    }
    view.ghosts = pace.loopEnd > 0 ? m_ghosts : Trails();
    return view;
}

/// A drag is many edits, and the runs between them are too short to compare with.
void EditedRun::keepGhosts() {
    if (!m_lastWhole.empty() || m_ghosts.empty()) {
        m_ghosts = m_lastWhole.empty() ? m_run->trails() : std::exchange(m_lastWhole, {});
    }
}

void EditedRun::restart(const Stage& stage, double time, const GivesUp& givesUp) {
    m_run = std::make_unique<Run>(stage);
    m_edited.reset();
    m_run->skipTo(time, nullptr, givesUp);
}

} // namespace hoophole
