#pragma once

#include "exporters/export_product.h"

// The files beside an exported model: its parameter file and Unity files, and its materials and textures. An export
// replaces only those of the earlier export at its own path. Where another model needs a file of the usual name, the
// export takes a longer name. Any other file in its way is kept as a copy.
namespace hoophole {

/// What the names of an export's side files start with.
struct SideFileNames {
    QString parameterStem;       ///< A path, to which `.params.json` and `.OBJECT.unity.json` are added.
    QString materialStem;        ///< A name in the model's folder, to which `.mtl` and `.textureN.png` are added.
    std::vector<Error> warnings; ///< One for each unusual name that the earlier export did not have.

    [[nodiscard]] QString parameterFile() const { return parameterStem + ".params.json"; }
};

/// The names in a folder where no other file has them.
SideFileNames usualSideFileNames(const QString& modelPath);

/// The names that leave the folder's other models whole. `parameters` is what the parameter file will hold, and
/// `scenePath` is the scene's own file, which stays the parameter file if it is named as one.
SideFileNames chooseSideFileNames(const QString& modelPath, const std::string& parameters, const QString& scenePath);

/// Keeps a copy of each file that the product would change and that is not the earlier export's. Returns a warning for
/// each.
Result<std::vector<Error>> keepFilesInTheWay(const ExportProduct& product, const SideFileNames& names);

} // namespace hoophole
