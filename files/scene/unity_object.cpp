#include "files/scene/unity_object.h"

#include "core/document/scene.h"
#include "core/generators/catalogue.h"
#include "core/params/mirroring.h"
#include "core/params/spelling.h"
#include "files/scene/param_json.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(SceneFiles)

namespace hoophole {
namespace {

/// Unity writes a float with the digits of a double, so that 0.23 comes as 0.23000000417232513.
Json withoutFloatDust(Json json) {
    if (json.is_structured()) {
        std::transform(json.begin(), json.end(), json.begin(), withoutFloatDust);
    } else if (json.is_number_float() && std::abs(json.get<double>()) < 1e9) {
        const double number = json.get<double>();
        if (const auto single = static_cast<float>(number); std::abs(single - number) <= 1e-14 * std::abs(number)) {
            return Json::parse(fmt::format("{}", single));
        }
    }
    return json;
}

/// In the form of a scene file. What makes no sense is left for its reader to refuse.
Json fromUnity(const ParamSpec& spec, const Json& written) {
    Json json = withoutFloatDust(written);
    if (spec.kind() == ParamKind::Choice && json.is_number_unsigned() &&
        json.get<std::size_t>() < spec.choices.size()) {
        return spec.choices[json.get<std::size_t>()].english;
    }
    if (const Result<ParamValue> value = valueFromJson(spec, json); value && spec.kind() == ParamKind::Vector) {
        return toJson(mirroredInX(*value, spec));
    }
    if (spec.kind() == ParamKind::Path && json.is_array()) {
        const ParamSpec pointSpec{.defaultValue = Vec3(0), .unit = spec.unit, .range = spec.range};
        for (Json& point : json) {
            if (const Result<ParamValue> value = valueFromJson(pointSpec, point)) {
                const Vec2 ours = plan(mirroredInX(std::get<Vec3>(*value), spec));
                point = {ours.x, ours.y};
            }
        }
    }
    return json;
}

/// Null unless `key` is that of a choice's index.
const ParamSpec* choiceIndexedBy(const ParamSpecs& specs, const std::string& key) {
    const auto found = std::ranges::find_if(specs, [&](const ParamSpec& spec) {
        return spec.kind() == ParamKind::Choice && sameWord(key, spec.key + std::string(choiceIndexSuffix));
    });
    return found == specs.end() ? nullptr : &*found;
}

const ObjectType& usualType() {
    return *findType("hoop").value();
}

} // namespace

bool isFlatObject(const Json& json) {
    const auto has = [&](std::string_view key) { return memberNamed(json, key) != nullptr; };
    return !has("format") && !has("objects") &&
           (has("type") || std::ranges::any_of(usualType().specs, has, &ParamSpec::key));
}

Result<Json> sceneOfFlatObject(const Json& flat) {
    const Json* stated = memberNamed(flat, "type");
    const Result<const ObjectType*> type =
        stated != nullptr ? findType(stated->is_string() ? stated->get<std::string>() : quoteJson(*stated))
                          : &usualType();
    if (!type) {
        return atKey(type.error(), "type");
    }
    Json object{{"name", (*type)->label.english},
                {"type", (*type)->key},
                {"position", toJson(up * (*type)->usualHeight)},
                {"params", Json::object()}};
    std::vector<std::pair<const ParamSpec*, Json>> indexed;
    for (auto member = flat.begin(); member != flat.end(); ++member) {
        if (const Result<std::size_t> placement = findParam(placementSpecs(), member.key())) {
            object[placementSpecs()[*placement].key] = fromUnity(placementSpecs()[*placement], *member);
        } else if (const Result<std::size_t> row = findParam((*type)->specs, member.key())) {
            object["params"][member.key()] = fromUnity((*type)->specs[*row], *member);
        } else if (const ParamSpec* choice = choiceIndexedBy((*type)->specs, member.key())) {
            indexed.emplace_back(choice, fromUnity(*choice, *member));
        } else if (sameWord(member.key(), "name")) {
            object["name"] = *member;
        } else if (!sameWord(member.key(), "type")) {
            return Failure(row.error());
        }
    }
    for (const auto& [choice, value] : indexed) {
        const Json* named = memberNamed(object["params"], choice->key);
        if (named == nullptr) {
            object["params"][choice->key] = value;
        } else if (valueFromJson(*choice, *named).value_or(false) != valueFromJson(*choice, value).value_or(true)) {
            return atKey(fail("is {0}, but {1} says {2}; make them agree, or remove one", quoteJson(*named),
                              choice->key + std::string(choiceIndexSuffix), quoteJson(value))
                             .value(),
                         choice->key);
        }
    }
    return Json{{"objects", Json::array({object})}};
}

} // namespace hoophole
