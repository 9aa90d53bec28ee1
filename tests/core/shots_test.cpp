#include "core/analysis/predicted_arc.h"
#include "core/analysis/shots.h"
#include "tests/sim/expectations.h"
#include "tests/support/scenes.h"

namespace hoophole::test {

TEST(ShotsTest, solvedShotsPlayAsNamed) {
    const Settings arcade{
        {"rimRadius", 0.36}, {"rimTubeRadius", 0.03}, {"backboardOffset", 0.15}, {"rotation", Vec3(0, 135, 0)}};
    for (const Settings& hoopSettings : {Settings{}, arcade}) {
        for (const Vec3& spot : {Vec3(0, -0.9, 4.2), Vec3(-2, -1, 2), Vec3(5, -0.8, 5), Vec3(0, 1, 0)}) {
            Scene scene;
            addObject(scene, "ground", "Ground");
            const ObjectId hoop = addObject(scene, "hoop", "Hoop", {1, 3.05, -2}, hoopSettings);
            const ObjectId ball =
                addObject(scene, "ball", "Ball", scene.find(hoop)->pose().toWorld(spot), {{"spin", Vec3(2, 0.5, 0)}});
            for (const auto& [outcome, firstRole] :
                 {std::pair(Outcome::Swish, Role::None), std::pair(Outcome::Bank, Role::Backboard),
                  std::pair(Outcome::RimIn, Role::Rim), std::pair(Outcome::Miss, Role::Rim)}) {
                must(scene.set(ball, "velocity", must(solveShot(buildStage(scene), ball, hoop, outcome))));
                Simulation simulation(buildStage(scene));
                std::vector<Event> events = run(simulation, 3.5);
                std::erase_if(events,
                              [&](const Event& event) { return event.other != hoop || event.role == Role::Net; });
                ASSERT_EQ(countOf(events, Event::Type::Score), outcome == Outcome::Miss ? 0 : 1);
                ASSERT_EQ(events.front().role, firstRole);
            }
        }
    }
}

TEST(ShotsTest, saysWhyThereIsNoShot) {
    Scene scene;
    const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3, 0});
    const ObjectId ball = addObject(scene, "ball", "Ball", {0, 2, 4}, {{"radius", 0.25}});
    CHECK_MENTIONS(errorOf(solveShot(buildStage(scene), ball, hoop, Outcome::Swish)),
                   "Ball is too large to pass through Hoop");
}

TEST(ShotsTest, thePredictedArcIsThePathThatPlays) {
    Scene scene;
    addObject(scene, "ground", "Ground");
    addObject(scene, "hoop", "Hoop", {0, 3.05, 0});
    const ObjectId ball =
        addObject(scene, "ball", "Ball", {0.7, 2, 3}, {{"velocity", Vec3(0, 6, -4.5)}, {"spin", Vec3(3, 0, 0)}});
    const std::vector<Vec3> arc = predictArc(buildStage(scene), ball);
    Simulation simulation(buildStage(scene));
    std::vector<Event> events;
    for (const Vec3& point : std::span(arc).subspan(1)) {
        std::ranges::copy(run(simulation, 1.0 / 60), std::back_inserter(events));
        CHECK_AT_MOST(glm::distance(point, simulation.world().findBall(ball)->pose.position), 1e-4);
    }
    ASSERT_EQ(events.front().role, Role::Backboard);
    ASSERT_EQ(events.back().role, Role::Surface);
}

} // namespace hoophole::test
