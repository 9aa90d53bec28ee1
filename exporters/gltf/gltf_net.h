#pragma once

#include "exporters/gltf/gltf_builder.h"

namespace hoophole {

/// Adds one joint a knot under the object's node, and the skinned tubes as a root of their own. Returns each knot's
/// node.
std::vector<int> addNetRig(GltfBuilder& gltf, int objectNode, const ObjectState& object, const NetDef& net);

} // namespace hoophole
