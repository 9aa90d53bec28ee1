#include "exporters/reports/shot_chart.h"
#include "tests/support/checks.h"
#include "tests/support/shot_trials.h"

#include <numeric>
#include <set>

namespace hoophole::test {
namespace {

/// The least distance from a parabola in the plane of a ring's diameter to the two points where the ring crosses it.
double clearanceOf(const Vec2& start, const Vec2& velocity, double ringRadius) {
    double least = infinity;
    for (int instant = 0; instant < 4000; ++instant) {
        const double time = instant * 0.0005;
        const Vec2 place = start + velocity * time - Vec2(0, 9.81 / 2 * time * time);
        least =
            std::min({least, glm::distance(place, Vec2(ringRadius, 0)), glm::distance(place, Vec2(-ringRadius, 0))});
    }
    return least;
}

/// As seen with no cones of one kind, by the matrices of Machado, Oliveira and Fernandes (2009).
Vec3 asSeen(const QColor& color, const glm::dmat3& rows) {
    const Vec3 seen = glm::clamp(
        Vec3(linearFromSrgb(color.redF()), linearFromSrgb(color.greenF()), linearFromSrgb(color.blueF())) * rows, 0.0,
        1.0);
    return {srgbFromLinear(seen.r), srgbFromLinear(seen.g), srgbFromLinear(seen.b)};
}

} // namespace

class ShotMapTest : public QObject {
    Q_OBJECT

private slots:
    /// The ball is clear when it crosses the ring's level within the opening, as seen along its slanted path.
    void withoutAirTheSwishBandIsTheClosedFormOne() {
        const Shooting shooting("fiba", {}, {{"airDensity", 0.0}});
        const ShotMap map =
            must(mapShots(shooting.stage, {shooting.ball, shooting.hoop, {40, 70, 31}, {6.8, 8.6, 181}}));
        const Vec2 start(-4.225, 2.13 - 3.041);
        const double ring = 0.2345;
        const double reach = 0.121 + 0.009;
        int swishes = 0;
        for (std::size_t index = 0; index < map.outcomes.size(); ++index) {
            const ShotMap::Cell cell = map.cellOf(index);
            const double angle = glm::radians(map.angles.at(cell.x));
            const Vec2 velocity = Vec2(std::cos(angle), std::sin(angle)) * map.speeds.at(cell.y);
            const double fall = std::sqrt(std::max(squared(velocity.y) + 2 * 9.81 * start.y, 0.0));
            const double crossing = start.x + velocity.x * (velocity.y + fall) / 9.81;
            const double room = (ring - std::abs(crossing)) * std::sin(std::atan2(fall, velocity.x)) - reach;
            const bool swish = map.at(cell) == Outcome::Swish;
            swishes += swish ? 1 : 0;
            if (std::abs(room) > 0.008) { // Nearer than that, the path's curve counts.
                QCOMPARE(swish, room > 0);
            } else if (const double clear = clearanceOf(start, velocity, ring) - reach;
                       crossing < 0 && std::abs(clear) > 1e-4) {
                QCOMPARE(swish, clear > 0);
            }
        }
        CHECK_AT_LEAST(swishes, 200);
    }

    void itAgreesWithTheFullScene() {
        const Shooting shooting("fiba");
        const ShotMap map = must(mapShots(shooting.stage, shooting.job(32)));
        double agreed = 0;
        for (std::size_t index = 0; index < map.outcomes.size(); ++index) {
            agreed += shooting.inTheFullScene(map.velocityOf(map.cellOf(index))) == map.outcomes[index] ? 1 : 0;
        }
        CHECK_AT_LEAST(agreed / 1024, 0.995);
        QCOMPARE(std::set(map.outcomes.begin(), map.outcomes.end()).size(), 5U);
    }

    void itAgreesOnATightNetAndOnBouncesIntoALowHoop() {
        for (const auto& [hoop, angles, speeds] : {std::tuple(Settings{{"netDepth", 0.12}, {"bottomRadiusRatio", 0.1}},
                                                              Sweep{52, 56, 3}, Sweep{7.4, 7.7, 4}),
                                                   {{{"position", Vec3(0, 1.2, 0)}}, {50, 75, 6}, {3.5, 6, 11}}}) {
            const Shooting shooting("fiba", hoop);
            const ShotMap map = must(mapShots(shooting.stage, {shooting.ball, shooting.hoop, angles, speeds}));
            for (std::size_t index = 0; index < map.outcomes.size(); ++index) {
                QCOMPARE(isMade(map.outcomes[index]),
                         isMade(shooting.inTheFullScene(map.velocityOf(map.cellOf(index)))));
            }
            QCOMPARE(map.shareMade() > 0, speeds.to < 7); // The tight net throws back what would be swishes.
        }
    }

    void aBuildingInTheWayStopsEveryShot() {
        Scene scene;
        const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3, 0});
        const ObjectId ball = addObject(scene, "ball", "Ball", {0, 2, 6});
        const ShotMapJob job{ball, hoop, {45, 60, 8}, {8, 10, 30}};
        CHECK_AT_LEAST(must(mapShots(buildStage(scene), job)).shareMade(), 0.05);
        addObject(scene, "prop", "Tower", {0, 10, 3}, {{"size", Vec3(3, 20, 1)}});
        QCOMPARE(must(mapShots(buildStage(scene), job)).shareMade(), 0.0);
    }

    void draftsGetFinerAndThreadsChangeNothing() {
        const Shooting shooting("arcade");
        ShotMapJob job = shooting.job(45);
        job.threads = 1;
        const ShotMap alone = must(mapShots(shooting.stage, job));
        std::vector<double> agreements;
        job.threads = 4;
        job.onDraft = [&](const ShotMap& draft) {
            agreements.push_back(std::inner_product(draft.outcomes.begin(), draft.outcomes.end(),
                                                    alone.outcomes.begin(), 0.0, std::plus(), std::equal_to()) /
                                 2025);
        };
        QVERIFY(must(mapShots(shooting.stage, job)).outcomes == alone.outcomes);
        QVERIFY(agreements.size() > 5 && agreements.back() == 1);
        CHECK_RANGE(agreements.front(), 0.5, 0.99);

        std::stop_source stop;
        int drafts = 0;
        job.onDraft = [&](const ShotMap&) { drafts += stop.request_stop() ? 1 : 100; };
        CHECK_MENTIONS(errorOf(mapShots(shooting.stage, job, {.stop = stop.get_token()})), "cancelled");
        QCOMPARE(drafts, 1);
    }

    void theMostForgivingShotIsTheMiddleOfTheWidestPatch() {
        ShotMap map{{30, 70, 81}, {9, 11, 101}};
        map.outcomes.assign(8181, Outcome::Miss);
        QVERIFY(!mostForgivingShot(map));
        for (std::size_t index = 0; index < map.outcomes.size(); ++index) {
            const ShotMap::Cell cell = map.cellOf(index);
            const bool inPatch = std::abs(cell.x - 60) <= 4 && std::abs(cell.y - 50) <= 7;
            map.outcomes[index] = inPatch || cell.x == 10 || cell.y == 5 ? Outcome::Bank : Outcome::Miss;
        }
        const ForgivingShot best = must(mostForgivingShot(map));
        QVERIFY(best.cell == ShotMap::Cell(60, 50));
        CHECK_NEAR(best.chance, squared(std::erf(1.5 / std::numbers::sqrt2)), 0.001); // 1.5 deviations each way.
    }

    void badRequestsAreRefused() {
        const Shooting shooting("fiba");
        CHECK_MENTIONS(errorOf(mapShots(shooting.stage, {shooting.hoop, shooting.ball})), "needs a ball and a hoop");
        CHECK_MENTIONS(errorOf(mapShots(shooting.stage, {shooting.ball, shooting.hoop, {0, 91, 2}})),
                       "angles: both ends");
        CHECK_MENTIONS(errorOf(mapShots(shooting.stage, {shooting.ball, shooting.hoop, {}, {1, 2, 1001}})),
                       "speeds: the count");
    }

    void theColoursStayApartInEachKindOfColourBlindness() {
        for (const glm::dmat3& rows : {glm::dmat3(0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052),
                                       glm::dmat3(0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969),
                                       glm::dmat3(1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304)}) {
            for (int first = 0; first < 5; ++first) {
                for (int second = 0; second < first; ++second) {
                    CHECK_AT_LEAST(glm::distance(asSeen(colorOf(static_cast<Outcome>(first)), rows),
                                                 asSeen(colorOf(static_cast<Outcome>(second)), rows)),
                                   0.35);
                }
            }
        }
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::ShotMapTest)
#include "shot_map_test.moc"
