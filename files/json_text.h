#pragma once

#include "core/error.h"

#include <nlohmann/json.hpp>
#include <optional>

namespace hoophole {

using Json = nlohmann::ordered_json;

/// What a document may hold. It is checked before anything is built, so a huge file is refused cheaply.
struct JsonLimits {
    std::size_t deepestNesting = 32;
    std::size_t mostKeys = 250;     ///< In one object.
    std::size_t mostItems = 20'000; ///< In one list.
    std::size_t mostValues = 8'000'000;
    std::optional<Message> topListTooLong; ///< What to say of a list in the root object that has too many items.
};

/// Reads UTF-8, or UTF-16 or UTF-32 with a byte order mark, and allows comments and trailing commas. It refuses a key
/// that is repeated in one object, since either value could be meant. A syntax error names its line and column.
Result<Json> parseJson(const std::string& bytes, const JsonLimits& limits = {}, bool* hasComments = nullptr);

/// The member with this key in any letter case. Null when there is none, or this is not an object.
const Json* memberNamed(const Json& json, std::string_view key);
Json* memberNamed(Json& json, std::string_view key);

/// Indented, with each list of numbers on one line, and each number in the shortest form that reads back exactly.
std::string formatJson(const Json& json);

} // namespace hoophole
