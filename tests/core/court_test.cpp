#include "core/stage/cutting.h"
#include "tests/sim/expectations.h"
#include "tests/support/scenes.h"

namespace hoophole::test {
namespace {

bool covers(const Mesh& mesh, const Vec2& point) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto side = [&](std::size_t from, std::size_t to) {
            const Vec2 start = plan(mesh.vertices[mesh.indices[first + from]].position);
            return glm::dot(turnedLeft(plan(mesh.vertices[mesh.indices[first + to]].position) - start),
                            point - start) <= 0;
        };
        if (side(0, 1) && side(1, 2) && side(2, 0)) {
            return true;
        }
    }
    return false;
}

/// Whether a line has its outer edge here, to within 2 mm.
bool endsAt(const Mesh& lines, const Vec2& edge, const Vec2& outward) {
    return covers(lines, edge - outward * 0.002) && !covers(lines, edge + outward * 0.002);
}

} // namespace

TEST(CourtTest, theLinesLieWhereTheBooksPutThem) {
    const Mesh fiba = partNamed(prefabOf("court", {{"extent", "full"}}), "Lines").mesh;
    for (const double degrees : {-60.0, 0.0, 17.0, 70.0}) {
        const Vec2 outward(std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)));
        ASSERT_TRUE(endsAt(fiba, outward * 6.75, outward));
        ASSERT_TRUE(endsAt(fiba, Vec2(0, 24.85) - outward * 6.75, -outward));
    }
    ASSERT_TRUE(endsAt(fiba, {6.6, 0}, {1, 0}) && endsAt(fiba, {0.5, 5.8 - 1.575}, {0, 1}) &&
                endsAt(fiba, {-2.45, 0}, {-1, 0}));
    ASSERT_TRUE(endsAt(fiba, {7.5, 3}, {-1, 0}) && endsAt(fiba, {4, -1.575}, {0, 1}) &&
                endsAt(fiba, {0, 12.425 + 1.8}, {0, 1}));
    const Mesh nba = partNamed(prefabOf("court", {{"rulebook", "nba"}}), "Lines").mesh;
    ASSERT_TRUE(endsAt(nba, {0, 7.239}, {0, 1}) && endsAt(nba, {6.7056, 0}, {1, 0}) &&
                endsAt(nba, {0.5, 4.191}, {0, 1}));
    CHECK_NEAR(nba.bounds().size().z, 47 * 0.3048 + 1.5 * 0.0508, 1e-5);
}

TEST(CourtTest, paintAndLinesNeverOverlap) {
    const Prefab court = prefabOf("court", {{"extent", "full"}, {"rulebook", "nfhs"}});
    int painted = 0;
    for (int step = -400; step < 2600; ++step) {
        const Vec2 point(0.4, step * 0.01003);
        painted += covers(partNamed(court, "Paint").mesh, point) ? 1 : 0;
        ASSERT_TRUE(!covers(partNamed(court, "Paint").mesh, point) || !covers(partNamed(court, "Lines").mesh, point));
    }
    CHECK_AT_LEAST(painted, 1500);
}

TEST(CourtTest, aHoleAtTheFarEndCutsEveryPartAndTheFloor) {
    Scene scene;
    const ObjectId court = addObject(scene, "court", "Court", Vec3(0), {{"extent", "full"}});
    addObject(scene, "hole", "Hole", {2.45, 0, 24}, {{"clipPlaneOffset", 0.0}});
    addObject(scene, "prop", "Crate", {2.45, 0.3, 24});
    const ObjectId bystander = addObject(scene, "prop", "Bystander", {-9, 0.3, 27});
    const ObjectId outsider = addObject(scene, "ball", "Outsider", {-10, 0.3, 12});
    const Stage stage = buildStage(scene);
    const ObjectState& state = *stage.start.find(court);
    for (const auto& [name, x] : {std::pair("Surface", 3.0), {"Paint", 2.0}, {"Lines", 2.43}}) {
        const Part& part = partNamed(*state.prefab, name);
        ASSERT_TRUE(covers(part.mesh, {x, 24}) &&
                    !covers(cutMesh(part, state, cuttersOf(part, state, stage.start)), {x, 24}))
            << name;
    }
    Simulation simulation(stage);
    ASSERT_EQ(countOf(run(simulation, 2), Event::Type::Consumed), 1);
    CHECK_NEAR(stateOf(simulation, bystander).pose.position.y, 0.3, 0.002);
    CHECK_AT_MOST(stateOf(simulation, outsider).pose.position.y, -5);
}

TEST(CourtTest, onAGroundItIsTheCourtThatABallBouncesOn) {
    Scene scene;
    must(scene.set(worldId, "airDensity", 0.0));
    addObject(scene, "ground", "Ground");
    addObject(scene, "court", "Court", Vec3(0), {{"restitution", 0.5}});
    const ObjectId ball = addObject(scene, "ball", "Ball", {0, 1.12, 3}, {{"restitution", 1.0}});
    const ObjectId crate = addObject(scene, "prop", "Crate", {2, 0.5, 3});
    Simulation simulation(buildStage(scene));
    run(simulation, 1.5 * std::sqrt(2 / 9.81));
    CHECK_NEAR(stateOf(simulation, ball).pose.position.y - 0.12, 0.25, 0.002);
    run(simulation, 2);
    ASSERT_TRUE(stateOf(simulation, crate).asleep);
    CHECK_NEAR(stateOf(simulation, crate).pose.position.y, 0.3, 0.002);
}

} // namespace hoophole::test
