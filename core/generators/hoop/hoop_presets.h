#pragma once

#include "core/document/object_type.h"

namespace hoophole {

/// The two nets, and then a hoop for each rulebook.
std::vector<ParamPreset> hoopPresets();

} // namespace hoophole
