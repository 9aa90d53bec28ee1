#pragma once

#include "files/json_text.h"

#include <fmt/format.h>

// A level has hundreds of thousands of nodes, accessors and channels, and tinygltf takes kilobytes for each. So the
// long lists of a glTF are written straight to text.
namespace hoophole {

/// Appends `,"key":[...]`, with what `appendItem` appends for each item. glTF has no empty lists, so it omits one.
template <class Items, class AppendItem>
void appendJsonList(std::string& text, std::string_view key, const Items& items, AppendItem appendItem) {
    if (std::empty(items)) {
        return;
    }
    text.append(",\"").append(key).append("\":[");
    for (const auto& item : items) {
        appendItem(item);
        text += ',';
    }
    text.back() = ']';
}

/// The same for a list of numbers.
template <class Numbers>
void appendJsonList(std::string& text, std::string_view key, const Numbers& numbers) {
    appendJsonList(text, key, numbers, [&](auto number) { fmt::format_to(std::back_inserter(text), "{}", number); });
}

/// Appends `,"key":value`, unless the value is null or empty.
inline void appendJsonMember(std::string& text, std::string_view key, const Json& value) {
    if (!value.empty()) {
        text.append(",\"").append(key).append("\":").append(value.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
}

/// Opens an object, with its name as its first member.
inline void appendNamedJson(std::string& text, const std::string& name) {
    text.append("{\"name\":").append(Json(name).dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace hoophole
