#pragma once

#include "core/error.h"

#include <nlohmann/json.hpp>

namespace hoophole {

using Json = nlohmann::ordered_json;

/// Reads UTF-8, or UTF-16 or UTF-32 with a byte order mark, and allows comments and trailing commas. It refuses a key
/// that is repeated in one object, since either value could be meant. A syntax error names its line and column.
Result<Json> parseJson(const std::string& bytes);

/// The member with this key in any letter case. Null when there is none, or this is not an object.
const Json* memberNamed(const Json& json, std::string_view key);

/// Indented, with each list of numbers on one line, and each number in the shortest form that reads back exactly.
std::string formatJson(const Json& json);

} // namespace hoophole
