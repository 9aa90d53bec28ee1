#pragma once

#include "core/generators/prop/prop.h"
#include "core/prefab/assets.h"

namespace hoophole {

/// A user's model as a prop: upright, in metres, scaled to the prop's size, and centred.
struct FittedModel {
    std::vector<Part> parts;
    Shape shape; ///< A compound, or a hull if the model is convex.
    std::vector<Message> warnings;
};

/// It fails for a model that is too large or too small to be a prop.
Result<FittedModel> fitModel(const ImportedModel& source, const PropParams& prop);

} // namespace hoophole
