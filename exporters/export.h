#pragma once

#include "core/document/scene.h"
#include "core/prefab/assets.h"
#include "core/progress.h"
#include "exporters/export_product.h"

#include <QStringList>

namespace hoophole {

/// Where a scene came from, so that exporting it never changes that file.
struct SceneSource {
    QString path;                         ///< Empty for a scene with no file.
    bool edited = false;                  ///< The scene may differ from the file.
    std::vector<std::string> otherInputs; ///< Models and logos that it does not use, but that must survive too.
};

/// The suffixes that an export may have: glb first.
QStringList exportSuffixes();
Result<> checkExportSuffix(const QString& suffix);

/// Fails if an output is the scene's own file, a logo, or a model or one of the files that it refers to.
Result<> checkInputsSurvive(const Scene& scene, const SceneSource& source, Assets& assets, const QStringList& outputs);

/// Makes the model, in the format that its suffix names, and the files beside it; it writes nothing. A source that is
/// itself the parameter file is left out, so an edited one is refused, as is any file in place of one that the scene
/// reads.
Result<ExportProduct> makeExport(const Scene& scene, const QString& modelPath, const SceneSource& source,
                                 Assets& assets, const Progress& progress = {});

/// The files that exist, and have names that an export to this path may write.
QStringList filesAtRisk(const QString& modelPath, Profile profile);

/// Makes the export and writes it: all of its files or none. It first checks that the destination can be written.
/// No other export's file and no user's file is lost, as side_files.h describes, and the warnings about that come
/// first.
Result<ExportProduct> exportScene(const Scene& scene, const QString& modelPath, const SceneSource& source,
                                  Assets& assets, const Progress& progress = {});

} // namespace hoophole
