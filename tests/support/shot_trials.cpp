#include "tests/support/shot_trials.h"

#include "files/scene/scene_file.h"

#include <algorithm>

namespace hoophole::test {

Shooting::Shooting(const char* example, const Settings& hoopSettings, const Settings& world) {
    Scene scene = must(loadExample(example));
    ball = must(scene.idOf("Ball"));
    hoop = must(scene.idOf("Hoop"));
    setAll(scene, hoop, hoopSettings);
    setAll(scene, worldId, world);
    stage = buildStage(scene);
}

ShotMapJob Shooting::job(int count) const {
    const auto [angles, speeds] = usualShots(stage, ball, hoop);
    return {ball, hoop, {angles.min, angles.max, count}, {speeds.min, speeds.max, count}};
}

Outcome Shooting::inTheFullScene(const Vec3& velocity) const {
    Stage thrown = stage;
    std::ranges::find(thrown.start.objects, ball, &ObjectState::id)->velocity = velocity;
    Simulation simulation(thrown);
    std::vector<Event> events = run(simulation, 3);
    std::erase_if(events, [&](const Event& event) { return event.other != hoop || event.role == Role::Net; });
    std::ranges::stable_sort(events, {}, &Event::time);
    if (countOf(events, Event::Type::Score) == 0) {
        return touched(events, Role::Rim) ? Outcome::RimOut : Outcome::Miss;
    }
    if (events.front().type == Event::Type::Score) {
        return Outcome::Swish;
    }
    return events.front().role == Role::Backboard ? Outcome::Bank : Outcome::RimIn;
}

} // namespace hoophole::test
