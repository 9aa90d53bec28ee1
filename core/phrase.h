#pragma once

#include <string_view>

namespace hoophole {

/// Text for a user, in English, with the context under which its translations are filed. The core never translates:
/// a front end does. Make one with `phrase("...")`, which lupdate collects; see `HOOPHOLE_TEXT_CONTEXT`.
struct Phrase {
    constexpr Phrase() = default;
    constexpr explicit Phrase(const char* inContext, const char* text) : context(inContext), english(text) {}

    const char* context = "";
    const char* english = "";

    /// Compares the English.
    constexpr bool operator==(std::string_view text) const { return text == english; }
};

} // namespace hoophole
