#pragma once

#include "core/scene/scene.h"

#include <QStringList>

namespace hoophole {

/// Where a scene came from, so that exporting it never changes that file.
struct SceneSource {
    QString path;        ///< Empty for a scene with no file.
    bool edited = false; ///< The scene may differ from the file.
};

/// "OUT.params.json" for "OUT.glb".
QString parameterFileFor(const QString& modelPath);

/// Writes the model, in the format that its suffix names, and the parameter file beside it: both or neither.
/// A source that is itself that parameter file is left alone, so an edited one is refused. Returns the paths written.
Result<QStringList> exportScene(const Scene& scene, const QString& modelPath, const SceneSource& source);

} // namespace hoophole
