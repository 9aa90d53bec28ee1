#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

namespace hoophole {

/// The text of one value in a JSON document, by the keys and list indices that lead to it. A level's nodes and clips
/// are far larger than what we read back, and this skips them ten times as fast as a parser would.
///
/// The text is empty if there is no such value. There is none if the document is not one whole object. Only brackets
/// and strings are checked, so parse what it returns.
std::optional<std::string_view> jsonValueAt(std::string_view document, std::initializer_list<std::string_view> path);

} // namespace hoophole
