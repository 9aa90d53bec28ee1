#pragma once

#include "core/error.h"

#include <map>
#include <optional>

// Each command returns what it prints on standard output.
namespace hoophole::cli {

/// What was typed after a command. Each reads the members that it offers as options.
struct Arguments {
    bool json = false;
    std::string scene;
    std::vector<std::string> assignments;
    std::string output;
    std::string name;                                  ///< Of a type or a built-in scene.
    std::map<std::string, std::string> exportSettings; ///< By key, as typed.
    std::vector<std::string> only;
    double seconds = 0;
    bool trace = false;
    bool physics = false;
    int width = 1280;
    int height = 720;
    std::optional<std::string> eye;
    std::optional<std::string> target;
};

Result<std::string> describeTypes(const Arguments& arguments);
Result<std::string> writeExample(const Arguments& arguments);
Result<std::string> validate(const Arguments& arguments);
Result<std::string> exportModel(const Arguments& arguments);
Result<std::string> simulate(const Arguments& arguments);
Result<std::string> render(const Arguments& arguments);

} // namespace hoophole::cli
