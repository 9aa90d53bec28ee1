#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace hoophole {

constexpr int largestSceneMegabytes = 64;

/// From a scene file, or a .glb or .gltf of ours. An error names the file, and the object and key where there is one.
Result<Scene> loadScene(const QString& path);

/// The scene with each path made relative to the folder of this file.
Scene asSavedAt(Scene scene, const QString& path);
/// Makes each relative path absolute, as seen from this folder.
void resolvePaths(Scene& scene, const QString& folder);

/// The bytes of a scene file, with paths as they are in `scene`.
std::string sceneText(const Scene& scene);

/// Atomic: a failure leaves the old file whole.
Result<> saveScene(const Scene& scene, const QString& path);

/// The built-in scenes, in alphabetical order. One is "default".
QStringList exampleNames();
Result<Scene> loadExample(const QString& name);

} // namespace hoophole
