#pragma once

#include "exporters/export_product.h"

// The files beside an exported model. Its *record* is its parameter file and its Unity files, and the others are its
// materials and textures. An export replaces only the files of the earlier export at its own path:
// - Where another model needs a material or texture of the usual name, this export's take a longer name.
// - `OUT.params.json` is the record of the latest export named OUT. Once two formats differ in theirs, each also has
//   one under its whole name, such as `OUT.obj.params.json`.
// - Any other file in its way is kept as a copy, and so is an edited material, texture or parameter file.
namespace hoophole {

/// The path that the names of the usual record start with: the model's, without its suffix.
QString recordStemOf(const QString& modelPath);
QString parameterFileAt(const QString& recordStem);

/// What the names of the export's materials and textures start with. It warns of an unusual one that is new.
QString chooseMaterialStem(const QString& modelPath, std::vector<Error>& warnings);

/// Adds the records under whole names that are needed beside the product's usual one, with a warning for each that is
/// another export's. A usual record that is the scene's own file is never replaced, so it displaces none.
void addRecordsOfNamesakes(ExportProduct& product, const QString& scenePath, std::vector<Error>& warnings);

/// Keeps a copy, with a warning, of each file that the product would change and whose contents would then be lost.
/// Those of the earlier export at its path are meant to go.
Result<> keepFilesInTheWay(const ExportProduct& product, std::vector<Error>& warnings);

} // namespace hoophole
