#pragma once

#include <string>

namespace hoophole {

struct DecodedText {
    std::string utf8; ///< With U+FFFD for each byte that made no sense.
    bool isValid = true;
};

/// Reads UTF-8, or UTF-16 or UTF-32 with a byte order mark.
DecodedText decodeText(const std::string& bytes);

} // namespace hoophole
