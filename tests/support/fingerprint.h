#pragma once

#include "core/scene/model.h"

namespace hoophole::test {

/// A hash of all that the viewport, physics and exporters read in a model.
std::size_t fingerprintOf(const Model& model);

} // namespace hoophole::test
