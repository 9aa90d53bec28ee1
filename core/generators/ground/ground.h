#pragma once

#include "core/document/object_type.h"
#include "core/prefab/prefab.h"

namespace hoophole {

/// A level rectangle of grass with a grid of streets; its top is at the origin.
const ObjectType& groundType();

/// The settings of a small lawn that cities leave empty.
ParamSettings parkSettings();

/// That of a ground with the default parameters.
Surface usualGround();

} // namespace hoophole
