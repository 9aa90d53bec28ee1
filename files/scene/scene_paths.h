#pragma once

#include "core/document/scene.h"

#include <QString>

// The paths of models and logos are absolute in memory, and relative to the file that holds them on disk.
namespace hoophole {

/// The scene with each path made relative to the folder of this file.
Scene asSavedAt(Scene scene, const QString& path);
/// Absolute, as seen from this folder.
std::string resolvedPath(const std::string& file, const QString& folder);
/// The same for each path of the scene.
void resolvePaths(Scene& scene, const QString& folder);

} // namespace hoophole
