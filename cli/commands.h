#pragma once

#include "core/analysis/shot_map.h"

#include <map>

namespace hoophole::cli {

/// What was typed after a command. Each reads the members that it offers as options.
struct Arguments {
    bool json = false;
    std::string scene;
    std::vector<std::string> assignments;
    std::string output;
    std::string name;                                  ///< Of a type, a built-in scene, a rulebook or an engine.
    std::map<std::string, std::string> exportSettings; ///< By key, as typed.
    std::vector<std::string> only;
    double seconds = 0;
    bool trace = false;
    bool allEvents = false;
    bool physics = false;
    std::string shading = "materials";
    int turntableFrames = 1;
    int width = 1280;
    int height = 720;
    std::optional<std::string> eye;
    std::optional<std::string> target;
    std::string ball;
    std::string hoop;
    std::string hole;
    std::optional<Sweep> angles;
    std::optional<Sweep> speeds;
    std::string table;
    std::string format = "glb";
    bool examples = false;
    bool force = false;
};

/// What a command prints on standard output.
struct Report {
    std::string text;
    bool passed = true; ///< Otherwise the exit status is 1, though the command did its job.
};

// In scene_commands.cpp.
Result<Report> describeTypes(const Arguments& arguments);
Result<Report> printSchema(const Arguments& arguments);
Result<Report> writeExample(const Arguments& arguments);
Result<Report> validate(const Arguments& arguments);
Result<Report> simulate(const Arguments& arguments);
Result<Report> render(const Arguments& arguments);

// In export_commands.cpp.
Result<Report> exportModel(const Arguments& arguments);
Result<Report> exportBatch(const Arguments& arguments);
Result<Report> exportPlayablePage(const Arguments& arguments);
Result<Report> installKit(const Arguments& arguments);

// In instrument_commands.cpp.
Result<Report> reportRules(const Arguments& arguments);
Result<Report> reportShotMap(const Arguments& arguments);
Result<Report> reportFit(const Arguments& arguments);

} // namespace hoophole::cli
