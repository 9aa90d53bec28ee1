#pragma once

#include "core/document/scene.h"

#include <QStringList>

#include <stop_token>

// Finds the models and logos of a scene again after their folder was moved or renamed. All paths are absolute.
// Two missing files never get the same new path.
namespace hoophole {

/// The new path of each file that was found, by its old one.
using FoundFiles = std::map<std::string, std::string>;

/// The files that the scene names and that do not exist.
QStringList missingFilesOf(const Scene& scene);

/// Tries each file at the path from `folder` that it had from `formerFolder`, if that is given. It then tries ever
/// shorter ends of its path in `folder`, such as "art/models/car.glb", "models/car.glb" and "car.glb".
FoundFiles findBeside(const QStringList& missing, const QString& folder, const QString& formerFolder = {});

/// Searches the folder and all below it by name. Of several files with one name, it takes the one whose folders are
/// named most like the missing file's, and none if that is a tie.
FoundFiles findBelow(const QStringList& missing, const QString& folder, const std::stop_token& stop);

} // namespace hoophole
