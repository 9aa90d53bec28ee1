#pragma once

#include "core/document/object_type.h"

namespace hoophole {

/// How the net feels, the sizes of each rulebook, and the styles.
std::vector<ParamPreset> hoopPresets();

} // namespace hoophole
