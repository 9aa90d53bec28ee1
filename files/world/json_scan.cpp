#include "files/world/json_scan.h"

#include <string>

namespace hoophole {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
/// Some tools pad a .glb's JSON with zeros, and not with spaces.
constexpr std::string_view blanks(" \t\r\n\0", 5);

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

/// The place of the quote that closes the one at `at`, or a place past the text.
std::size_t endOfString(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"';) {
        at += text[at] == '\\' ? 2U : 1U;
    }
    return at;
}

/// The last member with this key, or the item with this index. `text` is trimmed. There is none unless it is one whole
/// object or list.
std::optional<std::string_view> childOf(std::string_view text, std::string_view key) {
    const bool isList = text.starts_with('[');
    if (!isList && !text.starts_with('{')) {
        return std::nullopt;
    }
    std::string_view found;
    std::size_t childAt = 1;
    std::size_t colonAt = 0;
    std::size_t index = 0;
    const auto endChild = [&](std::size_t end) {
        const auto between = [&](std::size_t from, std::size_t to) { return trimmed(text.substr(from, to - from)); };
        if (isList && key == std::to_string(index++)) {
            found = between(childAt, end);
        } else if (!isList && colonAt > childAt && between(childAt, colonAt) == std::string("\"").append(key) + '"') {
            found = between(colonAt + 1, end);
        }
        childAt = end + 1;
    };
    std::size_t depth = 1;
    for (std::size_t at = 1; at < text.size() && text[at] != '\0'; ++at) {
        const char letter = text[at];
        if (letter == '"') {
            at = endOfString(text, at);
        } else if (letter == '{' || letter == '[') {
            ++depth;
        } else if ((letter == '}' || letter == ']') && --depth == 0) {
            endChild(at);
            return at + 1 == text.size() ? std::optional(found) : std::nullopt;
        } else if (depth == 1 && letter == ':') {
            colonAt = at;
        } else if (depth == 1 && letter == ',') {
            endChild(at);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string_view> jsonValueAt(std::string_view document, std::initializer_list<std::string_view> path) {
    std::string_view value = trimmed(document.substr(document.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
    if (!value.starts_with('{')) {
        return std::nullopt;
    }
    bool isRoot = true;
    for (const std::string_view key : path) {
        const std::optional<std::string_view> child = childOf(value, key);
        if (!child && isRoot) {
            return std::nullopt;
        }
        value = child.value_or("");
        isRoot = false;
    }
    return value;
}

} // namespace hoophole
