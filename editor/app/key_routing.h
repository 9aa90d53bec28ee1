#pragma once

#include "editor/app/scene_view.h"

namespace hoophole {

/// Keeps the panels from swallowing keys that are meant for the window or the game. The window's shortcuts win over the
/// line-editing keys of X11, and a hole that is being steered gets the keyboard back after each edit or selection.
void routeKeys(Document& document, SceneView& view);

} // namespace hoophole
