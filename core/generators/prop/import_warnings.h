#pragma once

#include "core/prefab/assets.h"

namespace hoophole {

/// It reads on from the prop's name.
Message warningOf(const ImportLoss& loss);

} // namespace hoophole
