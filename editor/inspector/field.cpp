#include "editor/inspector/field.h"

#include "core/params/polar.h"

HOOPHOLE_TEXT_CONTEXT(Editor)

namespace hoophole {
namespace {

const ParamSpecs& polarSpecs() {
    const auto row = [](const char* key, Phrase label, Unit unit, Range range, Range softRange, Phrase help) {
        return ParamSpec{key, label, help, phrase("Throw"), 0.0, unit, range, softRange};
    };
    static const ParamSpecs specs{row("throwSpeed", phrase("Speed"), Unit::MetresPerSecond, {0, fastestThrow}, {0, 15},
                                      phrase("The length of the velocity.")),
                                  row("throwAngle", phrase("Angle"), Unit::Degrees, {-90, 90}, {0, 90},
                                      phrase("The velocity's angle above the horizontal.")),
                                  row("throwHeading", phrase("Heading"), Unit::Degrees, {-360, 360}, {-180, 180},
                                      phrase("The velocity's direction, from +Z toward +X."))};
    return specs;
}

ParamField storedField(const ParamSpec& spec, const ParamSpecs& specs) {
    const auto row = static_cast<std::size_t>(&spec - specs.data());
    const bool isPose = &specs == &placementSpecs();
    return {spec,
            [=](const Scene& scene, const SceneObject* object) -> ParamValue {
                if (isPose) {
                    return row == 0 ? object->position : object->rotation;
                }
                return (object != nullptr ? object->params.values() : scene.world())[row];
            },
            [&spec](Scene& scene, ObjectId id, const ParamValue& value) { return scene.set(id, spec.key, value); },
            [&spec](const Scene& scene, const SceneObject* object) {
                return spec.whyUnused(object != nullptr ? object->params.values() : scene.world());
            }};
}

ParamField polarField(const ParamField& velocity, int component) {
    const ParamSpec& spec = polarSpecs()[static_cast<std::size_t>(component)];
    const auto polarOf = [read = velocity.read](const Scene& scene, const SceneObject* object) {
        return polarFromVelocity(std::get<Vec3>(read(scene, object)));
    };
    return {spec,
            [=](const Scene& scene, const SceneObject* object) {
                return rounded(polarOf(scene, object)[component], 0.001);
            },
            [=, &spec, write = velocity.write](Scene& scene, ObjectId id, const ParamValue& value) {
                return spec.checked(value).and_then([&](const ParamValue& checked) {
                    Vec3 polar = polarOf(scene, scene.find(id));
                    polar[component] = std::get<double>(checked);
                    return write(scene, id, velocityFromPolar(polar));
                });
            },
            [=](const Scene& scene, const SceneObject* object) {
                return component > 0 && polarOf(scene, object).x == 0
                           ? std::optional(phrase("Give the ball a speed first."))
                           : std::nullopt;
            },
            false};
}

} // namespace

std::vector<ParamField> fieldsOf(const ParamSpecs& specs) {
    std::vector<ParamField> fields;
    for (const ParamSpec& spec : specs) {
        const ParamField stored = fields.emplace_back(storedField(spec, specs));
        for (int component = 0; component < 3 && spec.kind() == ParamKind::Vector && spec.unit == Unit::MetresPerSecond;
             ++component) {
            fields.push_back(polarField(stored, component));
        }
    }
    return fields;
}

} // namespace hoophole
