#include "exporters/engines/unity_files.h"

#include "core/document/placement.h"
#include "core/mesh/rounding.h"
#include "core/params/mirroring.h"
#include "core/sim/math/overloaded.h"
#include "files/scene/param_json.h"
#include "files/scene/unity_object.h"
#include "platform/file_names.h"

#include <QFileInfo>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Export)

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

QString pathOf(const std::string& name, const QString& stem) {
    return stem + '.' + fileNameFor(name) + ".unity.json";
}

} // namespace

std::map<ObjectId, QString> unityPathsOf(const Scene& scene, const QString& stem) {
    std::map<ObjectId, QString> paths;
    std::set<QString> taken;
    const auto claim = [&](const SceneObject& object, const std::string& name) {
        if (taken.insert(foldedName(QString::fromStdString(name))).second) {
            paths[object.id] = pathOf(name, stem);
        }
    };
    for (const SceneObject& object : scene.objects()) {
        claim(object, object.name);
    }
    for (const SceneObject& object : scene.objects()) {
        for (int number = 2; !paths.contains(object.id); ++number) {
            claim(object, object.name + '~' + std::to_string(number));
        }
    }
    return paths;
}

void addUnityFiles(ExportProduct& product, const ExportSet& set, const Scene& saved, const QString& stem) {
    const std::map<ObjectId, QString> paths = unityPathsOf(saved, stem);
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
        const QString& path = paths.at(source.id);
        product.files.push_back({path, formatJson(flat)});
        if (path != pathOf(source.name, stem)) {
            product.warnings.push_back(
                {.cause = say("another object's name differs only in case, so this one's Unity file is {0}",
                              QFileInfo(path).fileName().toStdString()),
                 .object = source.name});
        }
    }
}

} // namespace hoophole
