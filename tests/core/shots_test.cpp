#include "core/analysis/shots.h"
#include "tests/support/checks.h"

namespace hoophole::test {

class ShotsTest : public QObject {
    Q_OBJECT

private slots:
    void solvedShotsPlayAsNamed() {
        const Settings arcade{
            {"rimRadius", 0.36}, {"rimTubeRadius", 0.03}, {"backboardOffset", 0.15}, {"rotation", Vec3(0, 135, 0)}};
        for (const Settings& hoopSettings : {Settings{}, arcade}) {
            for (const Vec3& spot : {Vec3(0, -0.9, 4.2), Vec3(-2, -1, 2), Vec3(5, -0.8, 5), Vec3(0, 1, 0)}) {
                Scene scene;
                addObject(scene, "ground", "Ground");
                const ObjectId hoop = addObject(scene, "hoop", "Hoop", {1, 3.05, -2}, hoopSettings);
                const ObjectId ball = addObject(scene, "ball", "Ball", scene.find(hoop)->pose().toWorld(spot),
                                                {{"spin", Vec3(2, 0.5, 0)}});
                for (const auto& [outcome, firstPart] :
                     {std::pair(Outcome::Swish, ""), std::pair(Outcome::Bank, "backboard"),
                      std::pair(Outcome::RimIn, "rim"), std::pair(Outcome::Miss, "rim")}) {
                    must(scene.set(ball, "velocity", must(solveShot(buildStage(scene), ball, hoop, outcome))));
                    Simulation simulation(buildStage(scene));
                    std::vector<Event> events = run(simulation, 3.5);
                    std::erase_if(events,
                                  [&](const Event& event) { return event.other != hoop || event.part == "net"; });
                    QCOMPARE(countOf(events, Event::Type::Score), outcome == Outcome::Miss ? 0 : 1);
                    QCOMPARE(events.front().part, firstPart);
                }
            }
        }
    }

    void saysWhyThereIsNoShot() {
        Scene scene;
        const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3, 0});
        const ObjectId ball = addObject(scene, "ball", "Ball", {0, 2, 4}, {{"radius", 0.25}});
        CHECK_MENTIONS(errorOf(solveShot(buildStage(scene), ball, hoop, Outcome::Swish)),
                       "Ball is too large to pass through Hoop");
    }

    void thePredictedArcIsThePathThatPlays() {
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
            CHECK_AT_MOST(glm::distance(point, simulation.findBall(ball)->pose.position), 1e-4);
        }
        QCOMPARE(events.front().part, "backboard");
        QCOMPARE(events.back().part, "surface");
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::ShotsTest)
#include "shots_test.moc"
