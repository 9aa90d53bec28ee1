#pragma once

#include "editor/playback/playback.h"

class QMenu;
class QToolBar;

namespace hoophole {

/// Fills the bar with the run's time as a slider with marks, the speed and the loop. The loop also goes in the menu.
void addTimeline(Playback& playback, QToolBar* bar, QMenu* menu);

} // namespace hoophole
