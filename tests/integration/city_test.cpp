#include "files/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/hole_trials.h"

#include <set>

namespace hoophole::test {
namespace {

using enum Event::Type;

/// The corners of its box, seen from above.
Points footprintOf(const Member& member) {
    const Vec3 half = member.prefab->bounds().max;
    Points corners;
    for (const Vec2& side : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
        corners.push_back(plan(member.pose.toWorld(atHeight(side * plan(half), 0))));
    }
    return corners;
}

bool hasSideFacing(const Points& shape, const Points& other) {
    for (std::size_t corner = 0; corner < shape.size(); ++corner) {
        const Vec2 outward = -turnedLeft(shape[(corner + 1) % shape.size()] - shape[corner]);
        if (std::ranges::all_of(other,
                                [&](const Vec2& point) { return glm::dot(point - shape[corner], outward) >= -1e-9; })) {
            return true;
        }
    }
    return false;
}

bool anyOverlap(const std::vector<Member>& members) {
    std::vector<Points> footprints;
    for (const Member& member : members) {
        const Points mine = footprintOf(member);
        if (std::ranges::any_of(footprints, [&](const Points& other) {
                return glm::distance(mine[0], other[0]) < 13 && !hasSideFacing(mine, other) &&
                       !hasSideFacing(other, mine);
            })) {
            return true;
        }
        footprints.push_back(mine);
    }
    return false;
}

double massOf(const Member& member) {
    return must(member.prefab->body.prop).mass;
}

/// It has streets of its own, and may fill their lanes.
Prefab freeStandingCity(Settings settings) {
    settings.insert(settings.end(), {{"followGround", false}, {"clearLanes", false}});
    return prefabOf("city", settings);
}

/// From the nearest centre line of the default streets.
double fromStreet(double across) {
    return std::min({std::abs(across), std::abs(std::abs(across) - 15)});
}

} // namespace

class CityTest : public QObject {
    Q_OBJECT

private slots:
    void buildingsStandOnBlocksAndCarsOnStreets() {
        for (int seed = 1; seed <= 10; ++seed) {
            const Prefab city = freeStandingCity({{"seed", seed}});
            QCOMPARE(city.members.size(), 200U);
            std::map<double, int> counts;
            for (const Member& member : city.members) {
                ++counts[massOf(member)];
                for (const Vec2& corner : footprintOf(member)) {
                    const bool onStreet = std::min(fromStreet(corner.x), fromStreet(corner.y)) < 2;
                    QVERIFY(massOf(member) < 8 || onStreet == (massOf(member) == 8));
                }
            }
            QVERIFY((counts == std::map<double, int>{{0.5, 56}, {1.5, 56}, {3, 50}, {8, 22}, {30, 16}}));
        }
    }

    void noneOverlapsOrLeavesTheSquare() {
        Random random(1);
        for (int trial = 0; trial < 40; ++trial) {
            const double size = random.between(1, 60);
            const int count = static_cast<int>(random.between(0, 900));
            const Prefab city = freeStandingCity({{"seed", trial},
                                                  {"size", size},
                                                  {"count", count},
                                                  {"streetSpacing", trial % 4 == 0 ? 0 : random.between(1, 30)},
                                                  {"streetWidth", random.between(0.5, 8)},
                                                  {"buildingWeight", random.between(0, 100)}});
            QCOMPARE(std::ssize(city.members), std::min<long>(count, std::lround(squared(std::floor(2 * size)))));
            QCOMPARE(city.warnings.empty(), std::ssize(city.members) == count);
            QVERIFY(!anyOverlap(city.members));
            for (const Member& member : city.members) {
                CHECK_NEAR(member.pose.position.y + member.prefab->bounds().min.y, 0, 0);
                for (const Vec2& corner : footprintOf(member)) {
                    CHECK_AT_MOST(std::max(std::abs(corner.x), std::abs(corner.y)), size / 2 + 0.001);
                }
            }
        }
    }

    /// A saved scene holds only the seed, so a change here moves the props of every saved city.
    void aSeedAlwaysGivesTheSameCity() {
        const auto fingerprintOf = [](int seed) {
            std::uint64_t fingerprint = 0;
            for (const Member& member : freeStandingCity({{"seed", seed}}).members) {
                const auto& [position, orientation] = member.pose;
                for (const double number : {position.x, position.y, position.z, orientation.y, massOf(member)}) {
                    fingerprint = fingerprint * 1000003 + std::bit_cast<std::uint64_t>(number);
                }
            }
            return fingerprint;
        };
        QCOMPARE(fingerprintOf(1), 2188244912244626911U);
        QVERIFY(fingerprintOf(2) != fingerprintOf(1));
    }

    void itsPropsFollowItAndOwnTheirNames() {
        Scene scene;
        const ObjectId city = addObject(scene, "city", "Town", {5, 1, 0}, {{"rotation", Vec3(0, 90, 0)}});
        const Frame frame = buildStage(scene).start;
        const Vec3 local = frame.find(city)->prefab->members.back().pose.position;
        QCOMPARE(frame.objects.back().name, "Town_200");
        CHECK_AT_MOST(glm::distance(frame.objects.back().pose.position, Vec3(5 + local.z, 1 + local.y, -local.x)),
                      1e-9);

        CHECK_MENTIONS(errorOf(scene.add(*must(findType("prop")), "Town_7")), "kept for the props of Town");
        addObject(scene, "prop", "Village_7");
        addObject(scene, "prop", "Town_hall");
        CHECK_MENTIONS(errorOf(scene.rename(city, "Village")), "Village_7");
    }

    void anUntouchedCityDoesNotMove() {
        for (const char* mode : {"exact", "cells"}) {
            Scene scene;
            addObject(scene, "ground", "Ground", Vec3(0), {{"size", 80.0}, {"carveMode", mode}});
            addObject(scene, "city", "City", Vec3(0), {{"count", 3000}, {"rotation", Vec3(0, 30, 0)}});
            Simulation simulation(buildStage(scene));
            QCOMPARE(simulation.world().awakeProps(), 0U);
            run(simulation, 60);
            QVERIFY(std::ranges::equal(simulation.frame().objects, simulation.stage().start.objects, {},
                                       &ObjectState::pose, &ObjectState::pose));
        }
    }

    void aCityWithNoGroundUnderItFalls() {
        Scene scene = groundWithHole({{"active", false}});
        addObject(scene, "city", "City", {0, 1, 0}, {{"count", 40}});
        Simulation simulation(buildStage(scene));
        run(simulation, 3);
        QCOMPARE(simulation.world().awakeProps(), 0U);
        CHECK_NEAR(movedBy(simulation, simulation.stage().start.objects.back().id), 1, 0.002);
    }

    void onlyWhatTheHolesTouchIsAwake() {
        Simulation small(cubesAndCirclingHoles(1000, 60, "exact"));
        Simulation large(cubesAndCirclingHoles(10000, 190, "exact"));
        run(small, 2);
        run(large, 2);
        CHECK_RANGE(static_cast<double>(small.world().awakeProps()), 10, 60);
        CHECK_RANGE(static_cast<double>(large.world().awakeProps()), 10, 60);
    }

    void theExamplesBotsPushNothingOffItsGround() {
        Scene scene = must(loadExample("hole-city"));
        must(scene.assign("You.control=bot"));
        Simulation simulation(buildStage(scene));
        const std::vector<Event> events = run(simulation, 120);
        QCOMPARE(countOf(events, Lost), 0);
        QVERIFY(countOf(events, Consumed) > 1000);
    }

    void sixtyFourBotsLoseNothingAndTwoRunsAgree() {
        Scene scene;
        addObject(scene, "ground", "Ground", Vec3(0), {{"size", 90.0}});
        addObject(scene, "city", "City", Vec3(0), {{"count", 700}, {"size", 60.0}});
        for (int hole = 0; hole < 64; ++hole) {
            addObject(scene, "hole", scene.freeName("Bot"), Vec3(hole % 8 - 3.5, 0, std::floor(hole / 8.0) - 3.5) * 7.0,
                      {{"control", "bot"}, {"growthPerKg", 0.2}, {"speed", 3.0 + hole % 5}});
        }
        Simulation first(buildStage(scene));
        Simulation second(buildStage(scene));
        std::vector<Event> events;
        while (first.time() < 8) {
            first.step();
            second.step();
            QVERIFY(first.events() == second.events());
            events.insert(events.end(), first.events().begin(), first.events().end());
        }
        QVERIFY(std::ranges::equal(first.frame().objects, second.frame().objects, {}, &ObjectState::pose,
                                   &ObjectState::pose));
        std::set<ObjectId> fed;
        for (const Event& event : events) {
            if (event.type == Consumed) {
                fed.insert(event.other);
            }
        }
        CHECK_AT_LEAST(static_cast<double>(fed.size()), 60);
        for (const ObjectState& object : first.frame().objects) {
            CHECK_AT_LEAST(object.pose.position.y, -10); // Anything lower should have been consumed.
        }
    }

    void theBotsOfHoleCityGrowToTakeCarsAndBuildings() {
        const Stage stage = buildStage(must(loadExample("hole-city")));
        QVERIFY(warningsOf(stage.start).empty());
        Simulation simulation(stage);
        std::set<double> masses;
        while (masses.size() < 5 && simulation.time() < 120) {
            for (const Event& event : run(simulation, 1)) {
                if (event.type == Consumed) {
                    masses.insert(must(stage.start.find(event.object)->body().prop).mass);
                }
            }
        }
        QCOMPARE(masses.size(), 5U);
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::CityTest)
#include "city_test.moc"
