#pragma once

#include "core/document/scene.h"

#include <optional>
#include <string_view>

namespace hoophole {

/// A warning if an engine's importer would take this name of an object, or those of its parts, as an order.
std::optional<Message> reservedNameWarning(std::string_view name);
/// One for each such object of the scene.
std::vector<Error> reservedNameWarnings(const Scene& scene);

} // namespace hoophole
