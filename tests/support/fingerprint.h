#pragma once

#include "core/prefab/prefab.h"

namespace hoophole::test {

/// A hash of all that the viewport, physics and exporters read in a model.
std::size_t fingerprintOf(const Prefab& prefab);

} // namespace hoophole::test
