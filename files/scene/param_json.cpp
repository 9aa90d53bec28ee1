#include "files/scene/param_json.h"

#include "core/params/polar.h"
#include "core/params/spelling.h"
#include "core/sim/math/overloaded.h"

#include <algorithm>
#include <array>

HOOPHOLE_TEXT_CONTEXT(SceneFiles)

namespace hoophole {
namespace {

Result<double> numberFromJson(const Json& json, Unit unit) {
    if (json.is_string()) {
        return parseQuantity(json.get<std::string>(), unit);
    }
    if (json.is_number()) {
        return json.get<double>();
    }
    return fail("expected a number, but found {0}", quoteJson(json));
}

/// Three components, in a list or by name. A colour may have a fourth, its alpha, if that is 1.
Result<Vec3> tripleFromJson(const ParamSpec& spec, const Json& json) {
    static constexpr std::array<std::string_view, 3> axes{"x", "y", "z"};
    static constexpr std::array<std::string_view, 4> channels{"r", "g", "b", "a"};
    const Words names = spec.kind() == ParamKind::Color ? Words(channels) : Words(axes);
    const auto notATriple = [&] { return fail("expected three numbers, but found {0}", quoteJson(json)); };
    if (!json.is_structured() || json.size() > names.size()) {
        return notATriple();
    }
    glm::dvec4 components(infinity, infinity, infinity, 1);
    std::size_t position = 0;
    for (auto member = json.begin(); member != json.end(); ++member) {
        const Result<std::size_t> index = json.is_array() ? position++ : findWord(member.key(), names);
        const Result<double> number = index.and_then([&](std::size_t) { return numberFromJson(*member, spec.unit); });
        if (!number) {
            return Failure(number.error());
        }
        components[static_cast<int>(*index)] = *number;
    }
    if (glm::any(glm::isinf(components))) {
        return notATriple();
    }
    if (components.a != 1) {
        return fail("a colour is opaque, so its alpha must be 1, and not {0}", components.a);
    }
    return Vec3(components);
}

/// `{speed, angle, heading}`, of which the last two may be left out.
Result<Vec3> throwFromJson(const Json& json) {
    static constexpr std::array<std::string_view, 3> keys{"speed", "angle", "heading"};
    Vec3 polar(0);
    for (auto member = json.begin(); member != json.end(); ++member) {
        const Result<> read = findWord(member.key(), keys).and_then([&](std::size_t index) {
            return numberFromJson(*member, index == 0 ? Unit::MetresPerSecond : Unit::Degrees).map([&](double number) {
                polar[static_cast<int>(index)] = number;
            });
        });
        if (!read) {
            return Failure(read.error());
        }
    }
    return velocityFromPolar(polar);
}

/// A list of `[x, z]` or `{x, z}`, which may have a `y` of 0.
Result<Points> pointsFromJson(const ParamSpec& spec, const Json& json) {
    if (!json.is_array()) {
        return fail("expected a list of [x, z] points, but found {0}", quoteJson(json));
    }
    Points points;
    for (const Json& point : json) {
        const bool isPair = point.is_array() && point.size() == 2;
        const Json* first = isPair ? &point[0] : memberNamed(point, "x");
        const Json* second = isPair ? &point[1] : memberNamed(point, "z");
        const Json* height = memberNamed(point, "y");
        if (first == nullptr || second == nullptr || point.size() != (height != nullptr && *height == 0 ? 3 : 2)) {
            return fail("expected a point as [x, z], but found {0}", quoteJson(point));
        }
        const Result<double> x = numberFromJson(*first, spec.unit);
        const Result<double> z = numberFromJson(*second, spec.unit);
        if (!x || !z) {
            return Failure(x ? z.error() : x.error());
        }
        points.emplace_back(*x, *z);
    }
    return points;
}

Json pointsToJson(const Points& points) {
    Json json = Json::array();
    for (const Vec2& point : points) {
        json.push_back({point.x, point.y});
    }
    return json;
}

Result<> readModelField(ListedModel& model, std::string_view key, const Json& json) {
    static constexpr std::array<std::string_view, 5> keys{"file", "weight", "size", "mass", "onStreet"};
    const Range any{-1e30, 1e30}; // The list's own check names the model.
    return findWord(key, keys).and_then([&](std::size_t field) {
        const auto read = [&]<class Value>(Value& value, Unit unit) -> Result<> {
            return valueFromJson({.defaultValue = value, .unit = unit, .range = any}, json)
                .map([&](const ParamValue& found) { value = std::get<Value>(found); });
        };
        const bool isLength = json.is_number() || (json.is_string() && numberFromJson(json, Unit::Metres));
        switch (field) {
        case 0:
            return read(model.file, Unit::None);
        case 1:
            return read(model.weight, Unit::None);
        case 2:
            return isLength ? read(model.length, Unit::Metres) : read(model.size, Unit::Metres);
        case 3:
            return read(model.mass, Unit::Kilograms);
        default:
            return read(model.onStreet, Unit::None);
        }
    });
}

/// A list of `{file, weight}` with more that is optional, or of plain paths.
Result<ModelList> modelsFromJson(const Json& json) {
    if (!json.is_array() ||
        !std::ranges::all_of(json, [](const Json& entry) { return entry.is_object() || entry.is_string(); })) {
        return fail("expected a list of models, each with a file and a weight, but found {0}", quoteJson(json));
    }
    ModelList models;
    for (const Json& entry : json) {
        const Json fields = entry.is_string() ? Json{{"file", entry}} : entry;
        models.emplace_back();
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            if (const Result<> read = readModelField(models.back(), field.key(), *field); !read) {
                return Failure(read.error());
            }
        }
    }
    return models;
}

Json modelsToJson(const ModelList& models) {
    Json json = Json::array();
    for (const ListedModel& model : models) {
        json.push_back({{"file", model.file.text},
                        {"weight", model.weight},
                        {"size", model.size != Vec3(0) ? toJson(model.size) : Json(model.length)},
                        {"mass", model.mass},
                        {"onStreet", model.onStreet}});
    }
    return json;
}

Result<ParamValue> uncheckedFromJson(const ParamSpec& spec, const Json& json) {
    switch (spec.kind()) {
    case ParamKind::Number:
    case ParamKind::Integer:
        return numberFromJson(json, spec.unit);
    case ParamKind::Vector:
        return spec.unit == Unit::MetresPerSecond && memberNamed(json, "speed") != nullptr ? throwFromJson(json)
                                                                                           : tripleFromJson(spec, json);
    case ParamKind::Color:
        return tripleFromJson(spec, json).map([](const Vec3& rgb) { return Color{rgb.r, rgb.g, rgb.b}; });
    case ParamKind::Path:
        return pointsFromJson(spec, json);
    case ParamKind::File:
        return fail("expected a path in quotes, but found {0}", quoteJson(json));
    case ParamKind::NameList:
        if (json.is_array() && std::ranges::all_of(json, &Json::is_string)) {
            return json.get<Names>();
        }
        return fail("expected a list of names, but found {0}", quoteJson(json));
    case ParamKind::Models:
        return modelsFromJson(json);
    case ParamKind::Flag:
        if (json.is_boolean()) {
            return json.get<bool>();
        }
        return fail("expected true or false, but found {0}", quoteJson(json));
    case ParamKind::Choice:
        break;
    }
    return quoteJson(json); // No choice looks like this, so the check lists the choices.
}

} // namespace

Json toJson(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

Json toJson(const ParamValue& value) {
    return std::visit(Overloaded{[](const Color& color) { return toJson(Vec3(color.r, color.g, color.b)); },
                                 [](const Vec3& vector) { return toJson(vector); },
                                 [](const Points& points) { return pointsToJson(points); },
                                 [](const FilePath& path) { return Json(path.text); },
                                 [](const ModelList& models) { return modelsToJson(models); },
                                 [](const auto& plain) { return Json(plain); }},
                      value);
}

Json toJson(const ParamSpecs& specs, const ParamValues& values) {
    Json json = Json::object();
    for (std::size_t row = 0; row < specs.size(); ++row) {
        json[specs[row].key] = toJson(values[row]);
    }
    return json;
}

Result<ParamValue> valueFromJson(const ParamSpec& spec, const Json& json) {
    if (json.is_string()) {
        return spec.parse(json.get<std::string>());
    }
    return uncheckedFromJson(spec, json).and_then([&](const ParamValue& value) { return spec.checked(value); });
}

Json describe(const ParamSpecs& specs) {
    Json json = Json::object();
    for (const ParamSpec& spec : specs) {
        const bool ranged = spec.range.max > spec.range.min;
        Json& row = json[spec.key] = {{"default", toJson(spec.defaultValue)},
                                      {"type", nameOf(spec.kind())},
                                      {"unit", symbolOf(spec.unit)},
                                      {"min", ranged ? Json(spec.range.min) : Json()},
                                      {"max", ranged ? Json(spec.range.max) : Json()},
                                      {"label", spec.label.english},
                                      {"help", spec.help.english},
                                      {"group", spec.group.english}};
        if (spec.kind() == ParamKind::Choice) {
            row["choices"] = spec.choiceWords();
        }
    }
    return json;
}

std::string quoteJson(const Json& json) {
    return excerpt(json.dump());
}

} // namespace hoophole
