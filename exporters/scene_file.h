#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace hoophole {

/// An error names the file, and the object and key where there is one.
Result<Scene> loadScene(const QString& path);

/// The bytes that a save writes.
std::string sceneText(const Scene& scene);

/// Atomic: a failure leaves the old file whole.
Result<> saveScene(const Scene& scene, const QString& path);

/// The built-in scenes, in alphabetical order. One is "default".
QStringList exampleNames();
Result<Scene> loadExample(const QString& name);

} // namespace hoophole
