#pragma once

#include "exporters/export_set.h"
#include "exporters/files.h"
#include "exporters/json_text.h"

namespace hoophole {

// One object as a flat JSON object in Unity's axes, as its `JsonUtility` reads and writes.

/// `OUT.<Object>.unity.json` for each object of the set, with its pose and parameters. `stem` is the export's path less
/// its suffix.
std::vector<OutputFile> makeUnityFiles(const ExportSet& set, const Scene& saved, const QString& stem);

/// Whether this is such an object, and not a scene: it has a type, or a key of a hoop's.
bool isFlatObject(const Json& json);

/// The scene file that holds just that object. It is a hoop unless it says otherwise. Its values are not checked yet.
Result<Json> sceneOfFlatObject(const Json& flat);

} // namespace hoophole
