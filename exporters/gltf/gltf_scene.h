#pragma once

#include "core/progress.h"
#include "exporters/export_product.h"
#include "exporters/export_set.h"

namespace hoophole {

/// The .glb or .gltf that `path` names: a root node for each object with its parts and colliders, the nets' rigs, and
/// the clips. `saved` is the set's scene as its parameter file has it; the bytes depend on nothing else. It is refused
/// if it would be invalid, or two nodes would have one name.
Result<ExportProduct> makeGltf(const ExportSet& set, const Scene& saved, const QString& path, const Progress& progress);

} // namespace hoophole
