#pragma once

#include "core/baking/clips.h"
#include "files/json_text.h"

// What glTF and the engines require of anything that an export holds. A failure is a fault of a generator or of a model
// reader, and its cause reads on from the object's name.
namespace hoophole {

Result<> checkValid(const Mesh& mesh);
/// Of a valid mesh, once the writer has given it tangents and coordinates for a lightmap.
Result<> checkDerivedAttributes(const Mesh& mesh);
/// Of the material, and of whether the mesh has the texture coordinates that it needs.
Result<> checkValid(const Material& material, const Mesh& mesh);
Result<> checkValid(const Pose& pose);
Result<> checkValid(const Track& track);
/// Whether the simulation would accept it from the export's world definition.
Result<> checkValid(const BodyDef& body);
/// JSON has no way to write a number that is not finite.
Result<> checkFinite(const Json& json);

} // namespace hoophole
