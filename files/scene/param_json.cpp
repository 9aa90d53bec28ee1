#include "files/scene/param_json.h"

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

Result<ParamValue> uncheckedFromJson(const ParamSpec& spec, const Json& json) {
    switch (spec.kind()) {
    case ParamKind::Number:
    case ParamKind::Integer:
        return numberFromJson(json, spec.unit);
    case ParamKind::Vector:
        return tripleFromJson(spec, json);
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
