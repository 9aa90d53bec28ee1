#include "exporters/reports/type_report.h"

#include "core/params/spelling.h"
#include "files/scene/param_json.h"

namespace hoophole {

Json typesJson(std::span<const TypeDescription> types) {
    Json byKey = Json::object();
    for (const auto& [key, help, specs] : types) {
        byKey[key] = {{"help", help.english}, {"params", describe(specs)}};
    }
    return {{"types", byKey}};
}

std::string typesText(std::span<const TypeDescription> types) {
    std::string text;
    for (const auto& [key, help, specs] : types) {
        text += fmt::format("{}{}: {}\n", text.empty() ? "" : "\n", key, help.english);
        for (const ParamSpec& spec : specs) {
            const std::string value = fmt::format("{} {}", toText(spec.defaultValue), symbolOf(spec.unit));
            text += fmt::format("  {} = {} ({})\n      {}\n", spec.key, trimmed(value), allowedText(spec),
                                spec.help.english);
        }
    }
    return text;
}

} // namespace hoophole
