#pragma once

#include "core/prefab/assets.h"

#include <QStringList>

// The Godot 4 add-on and its example games, which are compiled into this program from runtime/godot.
namespace hoophole {

/// The folder of the Godot project that holds this file or would hold it. Empty if there is none.
QString godotProjectOf(const QString& filePath);

/// Writes `addons/hoophole` into the project and enables it, leaving the rest of `project.godot` as it is. A folder
/// that is missing or empty becomes a new project. `examples` adds the example games, but never over earlier ones.
/// Returns the files written.
Result<QStringList> installGodotKit(const QString& project, bool examples, Assets& assets);

} // namespace hoophole
