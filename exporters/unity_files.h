#pragma once

#include "exporters/export_set.h"
#include "exporters/files.h"

namespace hoophole {

/// `OUT.<Object>.unity.json` for each object of the set: its pose and parameters, flat and in Unity's axes, for
/// `JsonUtility.FromJsonOverwrite`. `stem` is the export's path less its suffix.
std::vector<OutputFile> makeUnityFiles(const ExportSet& set, const Scene& saved, const QString& stem);

} // namespace hoophole
