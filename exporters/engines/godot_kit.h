#pragma once

#include "core/prefab/assets.h"

#include <QStringList>

// The Godot 4 add-on and its example games, which are compiled into this program from runtime/godot.
namespace hoophole {

/// The folder of the Godot project that holds this file or would hold it. Empty if there is none.
QString godotProjectOf(const QString& filePath);

struct InstalledKit {
    QStringList files;           ///< Those written.
    std::vector<Error> warnings; ///< Of examples that were there already, and of each edited file and its copy.
    bool addedExamples = false;
};

/// Writes `addons/hoophole` into the project and enables it, leaving the rest of `project.godot` as it is. A folder
/// that is missing or empty becomes a new project. `examples` adds the example games, but never over earlier ones.
/// The files of an earlier add-on that this one lacks are removed.
Result<InstalledKit> installGodotKit(const QString& project, bool examples, Assets& assets);

} // namespace hoophole
