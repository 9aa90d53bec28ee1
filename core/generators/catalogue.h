#pragma once

#include "core/document/object_type.h"

#include <span>

namespace hoophole {

/// Every kind of object, in the order of the menus.
std::span<const ObjectType* const> catalogue();

/// By key, in any letter case.
Result<const ObjectType*> findType(std::string_view key);

} // namespace hoophole
