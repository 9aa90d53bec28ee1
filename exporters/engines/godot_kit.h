#pragma once

#include "core/prefab/assets.h"

#include <QStringList>

// The Godot 4 add-on and its example games, whose scripts are compiled into this program from runtime/godot. Its
// libraries and their source lie in share/hoophole/godot.
namespace hoophole {

/// The folder of the Godot project that holds this file or would hold it. Empty if there is none.
QString godotProjectOf(const QString& filePath);

struct KitOptions {
    bool examples = false; ///< Adds the example games, but never over earlier ones.
    bool force = false;    ///< Goes on though this system or an export preset has no library.
};

struct InstalledKit {
    QStringList files;           ///< Those written, and the add-on's that were right already.
    std::vector<Error> warnings; ///< Of examples that were there already, of edited files, and of libraries.
    std::vector<Error> unbuilt;  ///< Names each library that a whole kit would have brought, and how to build it.
    bool addedExamples = false;
};

/// Writes `addons/hoophole` into the project and enables it, leaving the rest of `project.godot` as it is. A folder
/// that is missing or empty becomes a new project. The files of an earlier add-on that this one lacks are
/// removed. If the project's Godot is too old, or a library that it needs is missing, nothing is changed.
Result<InstalledKit> installGodotKit(const QString& project, const KitOptions& options, Assets& assets);

} // namespace hoophole
