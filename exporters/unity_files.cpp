#include "exporters/unity_files.h"

#include "core/overloaded.h"
#include "exporters/param_json.h"

namespace hoophole {
namespace {

Json vectorOf(const Vec3& vector) {
    return {{"x", vector.x}, {"y", vector.y}, {"z", vector.z}};
}

/// Unity's importers negate X. A turn about X then keeps its sense and the others reverse, and a size stays.
Vec3 mirrored(const Vec3& vector, const ParamSpec& spec) {
    if (spec.unit == Unit::Degrees || spec.unit == Unit::TurnsPerSecond) {
        return vector * Vec3(1, -1, -1);
    }
    return spec.range.min < 0 ? vector * Vec3(-1, 1, 1) : vector;
}

Json forUnity(const ParamSpec& spec, const ParamValue& value) {
    return std::visit(Overloaded{[](const Color& c) { return Json{{"r", c.r}, {"g", c.g}, {"b", c.b}, {"a", 1}}; },
                                 [&](const Vec3& vector) { return vectorOf(mirrored(vector, spec)); },
                                 [&](const Points& points) {
                                     Json list = Json::array();
                                     for (const Vec2& point : points) {
                                         list.push_back(vectorOf(mirrored(atHeight(point, 0), spec)));
                                     }
                                     return list;
                                 },
                                 [&](const auto&) { return toJson(value); }},
                      value);
}

} // namespace

std::vector<OutputFile> makeUnityFiles(const ExportSet& set, const Scene& saved, const QString& stem) {
    std::vector<OutputFile> files;
    for (const ObjectState* object : set.objects()) {
        const SceneObject& source = *saved.find(object->id);
        Json flat{{"name", source.name}, {"type", source.type->key}};
        for (const ParamSpecs* specs : {&placementSpecs(), &source.type->specs}) {
            for (const ParamSpec& spec : *specs) {
                flat[spec.key] = forUnity(spec, saved.value(source.id, spec));
            }
        }
        if (const std::optional<PropBody>& prop = object->model->prop) { // A zero would need our tiers to read.
            flat["mass"] = prop->mass;
            flat["size"] = vectorOf(boundsOf(prop->shape).size());
        }
        files.push_back({stem + '.' + fileNameFor(source.name) + ".unity.json", formatJson(flat)});
    }
    return files;
}

} // namespace hoophole
