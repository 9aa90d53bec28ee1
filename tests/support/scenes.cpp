#include "tests/support/scenes.h"

#include "exporters/export.h"
#include "exporters/models/model_files.h"

#include <algorithm>

namespace hoophole::test {

ObjectId addObject(Scene& scene, const char* type, const std::string& name, const Vec3& position,
                   const Settings& settings) {
    const ObjectId id = must(scene.add(*must(findType(type)), name));
    must(scene.set(id, "position", position));
    setAll(scene, id, settings);
    return id;
}

void setAll(Scene& scene, ObjectId id, const Settings& settings) {
    for (const auto& [key, value] : settings) {
        must(scene.set(id, key, value));
    }
}

Model modelOf(const char* type, const Settings& settings) {
    Scene scene;
    addObject(scene, type, "Object", Vec3(0), settings);
    return *buildStage(scene).start.objects.front().model;
}

const ParamPreset& presetNamed(const char* type, std::string_view label) {
    const std::vector<ParamPreset>& presets = must(findType(type))->presets;
    const auto found = std::ranges::find(presets, label, &ParamPreset::label);
    if (found == presets.end()) {
        throw std::runtime_error("there is no preset " + std::string(label));
    }
    return *found;
}

const Part& partNamed(const Model& model, std::string_view name) {
    return model.parts.at(
        static_cast<std::size_t>(std::ranges::find(model.parts, name, &Part::name) - model.parts.begin()));
}

Result<ExportProduct> exportTo(const Scene& scene, const QString& path) {
    ModelFiles models;
    return exportScene(scene, path, {}, models);
}

QString scenePath(const QString& name) {
    return HOOPHOLE_TESTS_DIR "/scenes/" + name + ".json";
}

std::vector<Event> run(Simulation& simulation, double seconds) {
    std::vector<Event> events;
    for (long step = simulation.stepsIn(seconds); step > 0; --step) {
        simulation.step();
        events.insert(events.end(), simulation.events().begin(), simulation.events().end());
    }
    return events;
}

long countOf(std::span<const Event> events, Event::Type type) {
    return std::ranges::count(events, type, &Event::type);
}

bool touched(std::span<const Event> events, std::string_view part) {
    return std::ranges::find(events, part, &Event::part) != events.end();
}

ObjectState stateOf(const Simulation& simulation, ObjectId id) {
    const Frame frame = simulation.frame();
    if (const ObjectState* state = frame.find(id)) {
        return *state;
    }
    throw std::runtime_error("the object has been consumed");
}

double energyPerKilogram(const Ball& ball) {
    return lengthSquared(ball.velocity) / 2 + squared(ball.body.radius) * lengthSquared(ball.spin) / 3 +
           9.81 * ball.pose.position.y;
}

double worstStretch(const NetRig& rig, std::span<const Vec3> knots) {
    double worst = 0;
    for (const NetRig::Link& cord : rig.cords) {
        const double stretch = glm::distance(knots[cord.a], knots[cord.b]) / rig.restLength(cord) - 1;
        worst = std::isnan(stretch) ? infinity : std::max(worst, stretch);
    }
    return worst;
}

void stepAlone(Net& net, double stepTime, double gravity) {
    if (net.beginStep(stepTime, gravity, {})) {
        for (double remaining = stepTime; remaining > 1e-12;) {
            const double duration = net.chooseSubstep(remaining, {});
            net.substep(duration, {});
            remaining -= duration;
        }
    }
}

} // namespace hoophole::test
