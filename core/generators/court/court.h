#pragma once

#include "core/document/object_type.h"

namespace hoophole {

/// A half or full floor with the lines of a rulebook. The origin is under a basket's centre, with the court on +Z.
const ObjectType& courtType();

/// How far along +Z the second basket of a full court is. A half court has none.
std::optional<double> farBasketOf(const ParamValues& court);

} // namespace hoophole
