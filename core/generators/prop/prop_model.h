#pragma once

#include "core/generators/prop/prop.h"
#include "core/scene/assets.h"

namespace hoophole {

/// The parts and hull of a prop that wears a user's model: upright, in metres, stretched to the prop's size and
/// centred. It has no mass yet. It fails for a model that is too large or too small to be a prop.
Result<Model> fitModel(const ImportedModel& source, const PropParams& prop);

} // namespace hoophole
