#pragma once

#include "core/document/scene.h"

#include <QStringList>

namespace hoophole {

constexpr int largestSceneMegabytes = 64;

struct OpenedScene {
    Scene scene;
    bool isSceneFile = true;  ///< Otherwise saving under its name would destroy a file of another kind.
    bool hasComments = false; ///< Saving over the file would drop them.
};

/// From a scene file, a flat object as Unity writes one, or a .glb or .gltf of ours. An error names the file, and the
/// object and key where there is one.
Result<OpenedScene> openScene(const QString& path);
Result<Scene> loadScene(const QString& path);

/// The bytes of a scene file, with paths as they are in `scene`.
std::string sceneText(const Scene& scene);

/// Atomic: a failure leaves the old file whole. A glTF name is refused, since it would not open again.
Result<> saveScene(const Scene& scene, const QString& path);

/// The built-in scenes, in alphabetical order. One is "default".
QStringList exampleNames();
Result<Scene> loadExample(const QString& name);

} // namespace hoophole
