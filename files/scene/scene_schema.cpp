#include "files/scene/scene_schema.h"

#include "core/generators/catalogue.h"
#include "files/scene/migrations/migrations.h"
#include "files/scene/param_json.h"
#include "files/scene/scene_json.h"

namespace hoophole {
namespace {

Json listOf(const Json& item, int count) {
    return {{"type", "array"}, {"items", item}, {"minItems", count}, {"maxItems", count}};
}

Json closedObject(const Json& properties) {
    return {{"type", "object"}, {"additionalProperties", false}, {"properties", properties}};
}

Json modelListSchema() {
    const auto upTo = [](double most) { return Json{{"type", "number"}, {"minimum", 0}, {"maximum", most}}; };
    Json entry = closedObject({{"file", {{"type", "string"}}},
                               {"weight", upTo(heaviestWeight)},
                               {"size", {{"anyOf", {upTo(largestProp), listOf(upTo(largestProp), 3)}}}},
                               {"mass", upTo(heaviestProp)},
                               {"onStreet", {{"type", "boolean"}}}});
    entry["required"] = Json::array({"file"});
    return {{"type", "array"}, {"items", entry}, {"maxItems", mostListedModels}};
}

Json formOf(const ParamSpec& spec) {
    Json number{{"type", spec.kind() == ParamKind::Integer ? "integer" : "number"},
                {"minimum", spec.range.min},
                {"maximum", spec.range.max}};
    switch (spec.kind()) {
    case ParamKind::Flag:
        return {{"type", "boolean"}};
    case ParamKind::Choice:
        return {{"enum", spec.choiceWords()}};
    case ParamKind::Color:
    case ParamKind::Vector:
        return listOf(number, 3);
    case ParamKind::Path:
        return {{"type", "array"}, {"items", listOf(number, 2)}, {"maxItems", mostPathPoints}};
    case ParamKind::File:
        return {{"type", "string"}};
    case ParamKind::NameList:
        return {{"type", "array"}, {"items", {{"type", "string"}}}};
    case ParamKind::Models:
        return modelListSchema();
    case ParamKind::Number:
    case ParamKind::Integer:
        break;
    }
    return number;
}

Json propertiesOf(const ParamSpecs& specs) {
    Json properties = Json::object();
    for (const ParamSpec& spec : specs) {
        Json& property = properties[spec.key] = formOf(spec);
        property["default"] = toJson(spec.defaultValue);
        property["description"] = spec.unit == Unit::None
                                      ? spec.help.english
                                      : fmt::format("{} In {}.", spec.help.english, symbolOf(spec.unit));
    }
    return properties;
}

Json objectSchema() {
    Json properties{
        {"name",
         {{"type", "string"}, {"minLength", 1}, {"maxLength", longestName}, {"not", {{"const", Scene::worldName}}}}},
        {"type", Json::object()},
        {"parent", {{"type", {"string", "null"}}}},
        {"link", {{"type", {"string", "null"}}}},
        {"hidden", {{"type", "boolean"}}},
        {"locked", {{"type", "boolean"}}},
        {"params", {{"type", "object"}}}};
    properties.update(propertiesOf(placementSpecs()));
    Json cases = Json::array();
    for (const ObjectType* type : catalogue()) {
        properties["type"]["enum"].push_back(type->key);
        cases.push_back({{"if", {{"properties", {{"type", {{"const", type->key}}}}}}},
                         {"then",
                          {{"description", type->help.english},
                           {"properties", {{"params", closedObject(propertiesOf(type->specs))}}}}}});
    }
    Json schema = closedObject(properties);
    schema["required"] = Json::array({"type"});
    schema["allOf"] = cases;
    return schema;
}

} // namespace

Json sceneSchema() {
    Json properties{{"$schema", {{"type", "string"}}}};
    const Json empty = toJson(Scene());
    for (const char* key : {"format", "units", "axes"}) {
        properties[key] = {{"const", empty[key]}};
    }
    properties["version"] = {{"type", "integer"}, {"minimum", 1}, {"maximum", sceneFormatVersion}};
    properties["world"] = closedObject(propertiesOf(worldSpecs()));
    properties["objects"] = {{"type", "array"}, {"maxItems", mostObjects}, {"items", objectSchema()}};
    properties["export"] = closedObject(propertiesOf(exportSpecs()));
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Hoophole scene"}};
    schema.update(closedObject(properties));
    return schema;
}

} // namespace hoophole
