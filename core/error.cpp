#include "core/error.h"

#include <fmt/args.h>

namespace hoophole {

std::string Message::text() const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& argument : arguments) {
        store.push_back(argument);
    }
    return fmt::vformat(wording, store);
}

std::string Error::text() const {
    const std::string field = object + (object.empty() || key.empty() ? "" : ".") + key;
    return (file.empty() ? "" : file + ": ") + (field.empty() ? "" : field + ": ") + cause.text();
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
