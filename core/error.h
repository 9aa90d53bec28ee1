#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace hoophole {

/// Text for a user. Wording and arguments stay apart, so that a front end can translate the wording.
struct Message {
    const char* wording = ""; ///< With {0}, {1}, ... for the arguments.
    std::vector<std::string> arguments;

    [[nodiscard]] std::string text() const;
};

/// An expected failure. Each layer that it passes through fills in the place that it knows.
struct Error {
    Message cause;
    std::string file;
    std::string object;
    std::string key;
    std::string subject; ///< What the cause reads on from, such as the path that the key holds.

    /// "scene.json: Hoop.rimRadius: cause", less the places that are empty.
    [[nodiscard]] std::string text() const;
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

template <class... Arguments>
Message say(const char* wording, const Arguments&... arguments) {
    return {wording, {fmt::format("{}", arguments)...}};
}

template <class... Arguments>
Failure fail(const char* wording, const Arguments&... arguments) {
    return Failure(Error{.cause = say(wording, arguments...)});
}

/// Calls `act` with each item in turn, and stops at the first failure.
template <class Items, class Act>
Result<> tryEach(const Items& items, Act act) {
    for (const auto& item : items) {
        if (Result<> done = act(item); !done) {
            return done;
        }
    }
    return {};
}

Failure inFile(Error error, std::string file);
Failure inObject(Error error, std::string object);
Failure atKey(Error error, std::string key);

} // namespace hoophole
