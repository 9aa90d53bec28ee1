#include "exporters/engines/unity_files.h"

#include "core/document/placement.h"
#include "core/mesh/rounding.h"
#include "core/params/mirroring.h"
#include "core/sim/math/overloaded.h"
#include "files/scene/param_json.h"
#include "files/scene/unity_object.h"

#include <algorithm>

namespace hoophole {
namespace {

Json vectorOf(const Vec3& vector) {
    return {{"x", vector.x}, {"y", vector.y}, {"z", vector.z}};
}

Json forUnity(const ParamSpec& spec, const ParamValue& value) {
    return std::visit(Overloaded{[](const Color& c) { return Json{{"r", c.r}, {"g", c.g}, {"b", c.b}, {"a", 1}}; },
                                 [&](const Vec3& vector) { return vectorOf(mirroredInX(vector, spec)); },
                                 [&](const Points& points) {
                                     Json list = Json::array();
                                     for (const Vec2& point : points) {
                                         list.push_back(vectorOf(mirroredInX(atHeight(point, 0), spec)));
                                     }
                                     return list;
                                 },
                                 [&](const auto&) { return toJson(value); }},
                      value);
}

/// A flat file has no parent, so its placements are in world axes.
ParamValue inWorld(const Scene& scene, const SceneObject& object, const ParamSpec& spec) {
    const bool isPose = &spec == placementSpecs().data() || &spec == &placementSpecs().back();
    if (object.parent == worldId || (!isPose && !spec.isPlacement)) {
        return scene.value(object.id, spec);
    }
    if (isPose) {
        const Pose pose = scene.worldPose(object.id);
        return rounded(spec.unit == Unit::Metres ? pose.position : degreesFromOrientation(pose.orientation), 1e-6);
    }
    return carried(scene.value(object.id, spec), scene.frameInside(object.parent));
}

} // namespace

std::vector<OutputFile> makeUnityFiles(const ExportSet& set, const Scene& saved, const QString& stem) {
    std::vector<OutputFile> files;
    std::set<ObjectId> written;
    for (const ObjectState* object : set.objects()) {
        const SceneObject& source = *saved.find(object->source);
        if (!written.insert(source.id).second) { // An array's copies have the parameters of their original.
            continue;
        }
        Json flat{{"name", source.name}, {"type", source.type->key}};
        for (const ParamSpecs* specs : {&placementSpecs(), &source.type->specs}) {
            for (const ParamSpec& spec : *specs) {
                const ParamValue value = inWorld(saved, source, spec);
                flat[spec.key] = forUnity(spec, value);
                if (spec.kind() == ParamKind::Choice) {
                    flat[spec.key + std::string(choiceIndexSuffix)] =
                        std::ranges::find(spec.choices, std::get<std::string>(value), &Phrase::english) -
                        spec.choices.begin();
                }
            }
        }
        for (const auto& [key, value] : object->prefab->automatic) {
            if (key == std::string_view("size") ||
                key == std::string_view("mass")) { // A zero would need our tiers to read.
                flat[key] = forUnity(**saved.spec(source.id, key), value);
            }
        }
        files.push_back({stem + '.' + fileNameFor(source.name) + ".unity.json", formatJson(flat)});
    }
    return files;
}

} // namespace hoophole
