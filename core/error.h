#pragma once

#include "core/phrase.h"

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace hoophole {

/// Text for a user. Wording and arguments stay apart, so that a front end can translate the wording.
struct Message {
    Phrase wording; ///< With {0}, {1}, ... for the arguments.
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

/// What `HOOPHOLE_TEXT_CONTEXT` declares: functions that file their text under one context.
namespace text_makers {

struct MakePhrase {
    const char* context;

    constexpr Phrase operator()(const char* english) const { return Phrase(context, english); }
};

struct Say {
    const char* context;

    template <class... Arguments>
    Message operator()(const char* wording, const Arguments&... arguments) const {
        return {Phrase(context, wording), {fmt::format("{}", arguments)...}};
    }
};

struct Fail {
    const char* context;

    template <class... Arguments>
    Failure operator()(const char* wording, const Arguments&... arguments) const {
        return Failure(Error{.cause = Say{context}(wording, arguments...)});
    }
};

} // namespace text_makers

/// Gives a source file `phrase(text)`, `say(wording, arguments...)` and `fail(wording, arguments...)`, whose texts
/// are translated under this context. It stands once, before the file's first namespace. To lupdate it is an alias of
/// Q_DECLARE_TR_FUNCTIONS, and the three are aliases of QT_TR_NOOP. Within a Q_OBJECT class, lupdate would file their
/// text under the class, so call them outside it.
#define HOOPHOLE_TEXT_CONTEXT(Context)                                                                                 \
    [[maybe_unused]] constexpr hoophole::text_makers::MakePhrase phrase{#Context};                                     \
    [[maybe_unused]] constexpr hoophole::text_makers::Say say{#Context};                                               \
    [[maybe_unused]] constexpr hoophole::text_makers::Fail fail{#Context};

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
