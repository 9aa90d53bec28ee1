#pragma once

#include "exporters/export_set.h"
#include "files/file_io.h"

namespace hoophole {

/// `OUT.<Object>.unity.json` for each object of the set, with its pose and parameters. `stem` is the export's path
/// without its suffix.
std::vector<OutputFile> makeUnityFiles(const ExportSet& set, const Scene& saved, const QString& stem);

} // namespace hoophole
