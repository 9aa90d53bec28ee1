#include "editor/commands/play_commands.h"

#include "core/analysis/shots.h"
#include "core/editing/conversion.h"
#include "editor/common/actions.h"
#include "editor/common/background_job.h"
#include "editor/common/dialogs.h"
#include "editor/common/language.h"

#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

#include <QMessageBox>
#include <algorithm>

namespace hoophole {
namespace {

QString describeRun(const Playback& playback) {
    const RunView* view = playback.view();
    if (view == nullptr) {
        return Playback::tr("Stopped");
    }
    if (const std::optional<double>& reached = view->replayedTo; reached && *reached > 0) {
        return Playback::tr("%1 s   Replaying with the edit: %2%")
            .arg(withLocalDecimals(QString::number(view->frame.time, 'f', 2)))
            .arg(static_cast<int>(100 * *reached / std::max(view->frame.time, *reached)));
    }
    return Playback::tr("%1 s   Scores: %2   Swallowed: %3")
        .arg(withLocalDecimals(QString::number(view->frame.time, 'f', 2)))
        .arg(view->scores)
        .arg(view->consumed);
}

/// Each ball that is selected or is inside the selection, with its hoop. With no such ball, the usual pair.
Result<std::map<ObjectId, ObjectId>> shotsAsked(Document& document) {
    const Frame& start = document.stage().start;
    const ObjectState* chosenHoop = nullptr;
    for (const ObjectId id : document.selected()) {
        chosenHoop = start.find(id)->body().goal ? start.find(id) : chosenHoop;
    }
    std::map<ObjectId, ObjectId> hoops;
    for (const ObjectId id : document.scene().withDescendants(document.selected())) {
        const ObjectState& ball = *start.find(id);
        const ObjectState* hoop =
            chosenHoop != nullptr || !ball.body().ball ? chosenHoop : nearestHoop(start, ball.pose.position);
        if (ball.body().ball && hoop != nullptr) {
            hoops[id] = hoop->id;
        }
    }
    if (!hoops.empty()) {
        return hoops;
    }
    return chooseShooters(start, document.selection()).map([](const Shooters& pair) {
        return std::map<ObjectId, ObjectId>{{pair.ball->id, pair.hoop->id}};
    });
}

/// An array whose copies of these balls would miss with their original's throw, or `worldId`.
ObjectId arrayThatCannotShare(const Frame& start, const std::map<ObjectId, ObjectId>& hoops) {
    const auto hoopSeenBy = [&](const ObjectState& ball) {
        return ball.pose.toLocal(nearestHoop(start, ball.pose.position)->pose.position);
    };
    for (const ObjectState& copy : start.sceneObjects()) {
        if (copy.id != copy.source && hoops.contains(copy.source) &&
            glm::distance(hoopSeenBy(copy), hoopSeenBy(*start.find(copy.source))) > 0.01) {
            const ObjectState* array = &copy;
            while (array->id != array->source) {
                array = start.find(array->parent);
            }
            return array->id;
        }
    }
    return worldId;
}

/// The same, once the user has had the choice of giving each copy in such an array a throw of its own.
Result<std::map<ObjectId, ObjectId>> shotsAgreed(Document& document, QWidget* window) {
    const Result<std::map<ObjectId, ObjectId>> hoops = shotsAsked(document);
    const ObjectId array = hoops ? arrayThatCannotShare(document.stage().start, *hoops) : worldId;
    const QString question = Playback::tr("The copies in an array share one throw, so only the first would make this "
                                          "shot. Convert the array to objects, and aim each ball?");
    if (array == worldId || QMessageBox::question(window, Playback::tr("Shots"), question) != QMessageBox::Yes) {
        return hoops;
    }
    return document
        .editAndSelect(Playback::tr("Convert to Objects"),
                       [&](Scene& scene) {
                           return convertToObjects(scene, document.stage().start, array).map([&](ObjectId group) {
                               std::vector<ObjectId> ids = document.selected();
                               ids.push_back(group);
                               return ids;
                           });
                       })
        .and_then([&] { return shotsAsked(document); });
}

Result<> shoot(Document& document, Playback& playback, Outcome outcome, const QString& label, QWidget* window) {
    return shotsAgreed(document, window).and_then([&](const std::map<ObjectId, ObjectId>& hoops) -> Result<> {
        std::map<ObjectId, Vec3> velocities;
        const std::optional<Result<>> solved = runWithProgress(
            window, Playback::tr("Looking for the shot..."), [&, stage = document.stage()](const Progress& progress) {
                return tryEach(hoops, [&](const auto& shot) {
                    return solveShot(stage, shot.first, shot.second, outcome, progress).map([&](const Vec3& found) {
                        velocities[shot.first] = found;
                    });
                });
            });
        return solved ? solved->and_then([&] { return playback.playThrows(velocities, label); }) : Result<>();
    });
}

} // namespace

void addTransport(Playback& playback, QMenu* menu, QToolBar* toolBar, QStatusBar* statusBar) {
    QWidget* window = toolBar->window();
    QAction* play = makeAction(window, "play", Playback::tr("&Play"), Qt::Key_Space, [&playback] { playback.play(); });
    // Only one of Play and Pause is enabled at a time, so they can share a key.
    QAction* pause =
        makeAction(window, "pause", Playback::tr("P&ause"), Qt::Key_Space, [&playback] { playback.pause(); });
    QAction* step = makeAction(window, "step", Playback::tr("S&tep"), Qt::Key_F10, [&playback] { playback.step(); });
    QAction* stop = makeAction(window, "stop", Playback::tr("&Stop"), QKeySequence("Shift+Space"),
                               [&playback] { playback.stop(); });
    menu->addActions({play, pause, step, stop});
    toolBar->addActions({play, pause, step, stop});
    const auto followState = [&playback, play, pause, stop] {
        play->setEnabled(playback.state() != Playback::State::Playing);
        pause->setEnabled(playback.state() == Playback::State::Playing);
        stop->setEnabled(playback.state() != Playback::State::Stopped);
    };
    QObject::connect(&playback, &Playback::stateChanged, play, followState);
    followState();

    auto* tally = new QLabel(describeRun(playback), statusBar);
    tally->setObjectName("tally");
    statusBar->addPermanentWidget(tally);
    QObject::connect(&playback, &Playback::viewChanged, tally, [&playback, tally] {
        // Room for two more digits, since the bar is laid out again only once the window has time.
        const QString text = describeRun(playback);
        const int needed = tally->fontMetrics().horizontalAdvance(text);
        const int spare = tally->fontMetrics().horizontalAdvance("00");
        if (needed + spare / 2 > tally->minimumWidth() || playback.view() == nullptr) {
            tally->setMinimumWidth(needed + 2 * spare);
        }
        tally->setText(text);
    });
}

void addDefeat(Document& document, Playback& playback, QMenu* menu) {
    QAction* defeat =
        makeAction(menu->parentWidget()->window(), "defeat", Playback::tr("&Defeat Hole"), QKeySequence("Ctrl+K"),
                   [&document, &playback] { playback.defeat(document.selection()); });
    defeat->setStatusTip(Playback::tr("Close the selected hole until it respawns."));
    const auto follow = [&document, &playback, defeat] {
        const RunView* run = playback.view();
        const ObjectState* selected = run != nullptr ? run->frame.find(document.selection()) : nullptr;
        defeat->setEnabled(selected != nullptr && selected->holeOpen);
    };
    QObject::connect(&playback, &Playback::viewChanged, defeat, follow);
    QObject::connect(&document, &Document::selectionChanged, defeat, follow);
    follow();
    menu->addAction(defeat);
}

void addShots(Document& document, Playback& playback, QMenu* menu, QToolBar* toolBar) {
    QWidget* window = toolBar->window();
    int number = 0;
    const auto add = [&](const char* name, Outcome outcome, const QString& text, const QString& help) {
        QAction* action = makeAction(window, name, text, QString("Ctrl+%1").arg(++number), [=, &document, &playback] {
            succeeded(window, Playback::tr("No shot found"), shoot(document, playback, outcome, text, window));
        });
        action->setStatusTip(help);
        menu->addAction(action);
        toolBar->addAction(action);
    };
    add("swish", Outcome::Swish, Playback::tr("Swish"),
        Playback::tr("Throw each selected ball so that it touches only the net."));
    add("bank", Outcome::Bank, Playback::tr("Bank"),
        Playback::tr("Throw each selected ball so that it goes in off the board."));
    add("rimIn", Outcome::RimIn, Playback::tr("Rim-in"),
        Playback::tr("Throw each selected ball so that it goes in off the rim."));
    add("miss", Outcome::Miss, Playback::tr("Miss"),
        Playback::tr("Throw each selected ball so that it bounces out off the rim."));
}

} // namespace hoophole
