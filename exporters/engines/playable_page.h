#pragma once

#include "exporters/export.h"

// One HTML file that plays a scene offline: an export, packed into the web package's player.
namespace hoophole {

/// Whether the player was built, by scripts/build-web, or installed with this program.
bool canExportPage();

/// Writes the page, and nothing beside it. It has the objects that the scene's export settings choose, in the generic
/// profile and with no clips, which the player has no use for.
Result<ExportProduct> exportPage(Scene scene, const QString& pagePath, const SceneSource& source, Assets& assets,
                                 const Progress& progress = {});

} // namespace hoophole
