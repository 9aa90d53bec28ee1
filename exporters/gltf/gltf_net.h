#pragma once

#include "exporters/export_set.h"
#include "exporters/gltf/gltf_builder.h"

namespace hoophole {

/// Adds one joint a knot under `parent`, which is at `parentOffset` in the object's frame, and each level of the
/// skinned net as a root of its own. Returns the first knot's node, which the others follow.
int addNetRig(GltfBuilder& gltf, int parent, const Vec3& parentOffset, const ObjectState& object, const ExportSet& set);

} // namespace hoophole
