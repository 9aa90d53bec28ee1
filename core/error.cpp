#include "core/error.h"

#include <fmt/args.h>

namespace hoophole {
namespace {

/// A user's line breaks and terminal codes are shown, and not obeyed.
std::string printable(const std::string& text) {
    std::string shown;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        shown += code < ' ' ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
    }
    return shown;
}

} // namespace

std::string Message::text() const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& argument : arguments) {
        store.push_back(argument);
    }
    return fmt::vformat(wording.english, store);
}

std::string Error::text() const {
    const std::string field = object + (object.empty() || key.empty() ? "" : ".") + key;
    return printable((file.empty() ? "" : file + ": ") + (field.empty() ? "" : field + ": ") +
                     (subject.empty() ? "" : subject + ' ') + cause.text());
}

Failure inFile(Error error, std::string file) {
    error.file = std::move(file);
    return Failure(std::move(error));
}

Failure inObject(Error error, std::string object) {
    error.object = std::move(object);
    return Failure(std::move(error));
}

Failure atKey(Error error, std::string key) {
    error.key = std::move(key);
    return Failure(std::move(error));
}

} // namespace hoophole
