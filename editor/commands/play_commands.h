#pragma once

#include "editor/playback/playback.h"

class QMenu;
class QStatusBar;
class QToolBar;

namespace hoophole {

/// Play, Pause, Step and Stop, with the run's time and tally in the status bar.
void addTransport(Playback& playback, QMenu* menu, QToolBar* toolBar, QStatusBar* statusBar);

/// Closes the selected hole of a run, until it respawns.
void addDefeat(Document& document, Playback& playback, QMenu* menu);

/// Swish, Bank, Rim-in and Miss: each gives every selected ball the throw for that shot, as one undo step, and plays.
/// They use the selected hoop, or else each ball's nearest. With no ball selected, they use the nearest.
void addShots(Document& document, Playback& playback, QMenu* menu, QToolBar* toolBar);

} // namespace hoophole
