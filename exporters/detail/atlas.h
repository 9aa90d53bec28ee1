#pragma once

#include "core/error.h"
#include "core/prefab/model.h"

namespace hoophole {

/// Gives every part of these models, which are one object's levels of detail, the same material, with maps of at most
/// `size` texels a side. It returns what that loses, as warnings that read on from the object's name.
std::vector<Message> bakeAtlas(std::span<Model* const> levels, const std::string& name, int size);

/// The same for a model of level sheets, such as a ground or a court. It becomes its first sheet alone, wearing a
/// picture of them all from above.
void flattenSheets(Model& model, const std::string& name, int size);

} // namespace hoophole
