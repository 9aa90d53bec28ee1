#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <source_location>

namespace hoophole {

/// Checks a precondition. A false one is a bug, and stops the program in any build.
inline void require(bool holds, std::source_location where = std::source_location::current()) {
    if (!holds) {
        std::fprintf(stderr, "%s:%u: a precondition does not hold\n", where.file_name(), where.line());
        std::abort();
    }
}

/// The value of an optional that a precondition guarantees.
template <class Value>
const Value& required(const std::optional<Value>& value, std::source_location where = std::source_location::current()) {
    require(value.has_value(), where);
    return *value; // NOLINT(bugprone-unchecked-optional-access): it has just been checked.
}

} // namespace hoophole
