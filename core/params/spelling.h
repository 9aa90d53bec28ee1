#pragma once

#include "core/error.h"

#include <span>
#include <string_view>

// Matching the words that people type against the words that we know.
namespace hoophole {

using Words = std::span<const std::string_view>;

/// Equal but for ASCII letter case.
bool sameWord(std::string_view a, std::string_view b);

/// The index of `word` among `known`, in any letter case. The error offers the nearest known word, or lists them all.
Result<std::size_t> findWord(std::string_view word, Words known);

/// A user's text, cut short enough to quote in a message.
std::string excerpt(std::string_view text);

std::string_view trimmed(std::string_view text);

} // namespace hoophole
