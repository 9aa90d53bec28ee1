#include "core/params/model_list.h"

#include "core/params/spelling.h"
#include "core/params/units.h"

HOOPHOLE_TEXT_CONTEXT(Parameters)

namespace hoophole {

Result<> checkModelList(const ModelList& models) {
    if (models.size() > mostListedModels) {
        return fail("a list holds at most {0} models", mostListedModels);
    }
    return tryEach(models, [](const ListedModel& model) -> Result<> {
        if (model.file.text.empty() || model.file.text.find('\0') != std::string::npos) {
            return fail("each model needs the path of its file");
        }
        for (const auto& [key, value, most] : {std::tuple("weight", model.weight, heaviestWeight),
                                               {"mass", model.mass, heaviestProp},
                                               {"size", model.length, largestProp},
                                               {"size", model.size.x, largestProp},
                                               {"size", model.size.y, largestProp},
                                               {"size", model.size.z, largestProp}}) {
            if (const bool fits = value >= 0 && value <= most; !fits) {
                return fail("the {0} of {1} is {2}, and must be from 0 to {3}", key, model.file.text, value, most);
            }
        }
        return {};
    });
}

Result<ModelList> parseModelList(std::string_view text) {
    ModelList models;
    for (std::string_view rest = text == "[]" ? "" : text; !rest.empty();) {
        const std::string_view entry = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
        const std::size_t star = entry.rfind('*');
        const Result<double> weight =
            star == std::string_view::npos ? 1 : parseQuantity(entry.substr(star + 1), Unit::None);
        if (!weight) {
            return Failure(weight.error());
        }
        if (!trimmed(entry).empty()) {
            models.push_back({.file = {std::string(trimmed(entry.substr(0, star)))}, .weight = *weight});
        }
    }
    return models;
}

std::string modelListText(const ModelList& models) {
    std::string text;
    for (const ListedModel& model : models) {
        text += fmt::format("{}{} * {}", text.empty() ? "" : "; ", model.file.text, model.weight);
    }
    return text.empty() ? "[]" : text;
}

} // namespace hoophole
