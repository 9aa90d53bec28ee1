#include "core/collision/convex_decomposition.h"
#include "core/collision/mass_properties.h"
#include "core/mesh/primitives.h"
#include "core/sim/math/random.h"
#include "tests/sim/expectations.h"
#include "tests/support/hole_trials.h"

namespace hoophole::test {

namespace {

Mesh boxes(std::initializer_list<std::pair<Vec3, Vec3>> sizesAndCentres) {
    Mesh mesh;
    for (const auto& [size, centre] : sizesAndCentres) {
        mesh.append(boxMesh(size, centre));
    }
    return mesh;
}

Mesh table() {
    const Vec3 leg(0.06, 0.74, 0.06);
    return boxes({{{1.2, 0.06, 0.8}, {0, 0.77, 0}},
                  {leg, {0.55, 0.37, 0.35}},
                  {leg, {-0.55, 0.37, 0.35}},
                  {leg, {0.55, 0.37, -0.35}},
                  {leg, {-0.55, 0.37, -0.35}}});
}

/// A pole on a small foot, with an arm whose head has this size.
Mesh lamp(double head) {
    return boxes({{{0.4, 0.2, 0.4}, {0, 0.1, 0}},
                  {{0.1, 3.8, 0.1}, {0, 2.1, 0}},
                  {{1.5, 0.05, 0.05}, {0.8, 3.9, 0}},
                  {Vec3(head), {1.55, 3.8, 0}}});
}

/// One mesh as the only model, decomposed as the reader would.
class OneModel final : public Assets {
public:
    explicit OneModel(const Mesh& mesh)
        : m_model(std::make_shared<const ImportedModel>(
              ImportedModel{.parts = {{"Mesh", mesh}}, .convexPieces = decompose(std::array{&mesh})})) {}

    Answer load(const std::string& /*path*/, FileKind /*kind*/) override { return m_model; }

    /// Where the mesh's own coordinates put it.
    ObjectId addTo(Scene& scene, Settings settings = {}) const {
        settings.emplace_back("model", FilePath{"/model.obj"});
        return addObject(scene, "prop", "Model", m_model->parts[0].mesh.bounds().centre(), settings);
    }

    PropDef body(const Settings& settings = {}) {
        Scene scene;
        addTo(scene, settings);
        return must(buildStage(scene, this).start.objects[0].body().prop);
    }

private:
    std::shared_ptr<const ImportedModel> m_model;
};

double volumeOf(const Shape& shape) {
    double volume = 0;
    for (const Polytope& piece : piecesOf(shape)) {
        volume += hoophole::volumeOf(piece);
    }
    return volume;
}

Scene groundOnly() {
    return groundWithHole({{"position", Vec3(20, 0, 20)}});
}

} // namespace

TEST(PropShapesTest, aDecompositionHoldsTheMeshAndLittleAir) {
    for (const auto& [mesh, volume, mostPieces, mostGain] :
         {std::tuple(table(), 0.0576 + 4 * 0.002664, 7U, 1.01),
          {sphereMesh(1, 96, 48), 4 * pi / 3, 1U, 1.0},
          {torusMesh(1, 0.2, 48, 16), 2 * squared(pi * 0.2), 32U, 1.15}}) {
        const Shape shape = OneModel(mesh).body().shape;
        ASSERT_LE(piecesOf(shape).size(), mostPieces);
        CHECK_RANGE(volumeOf(shape), 0.85 * volume, mostGain * volume);
        for (const Mesh::Vertex& vertex : mesh.vertices) {
            CHECK_AT_MOST(proximityTo(shape, Vec3(vertex.position) - mesh.bounds().centre()).distance,
                          0.035 * mesh.bounds().size().x);
        }
    }
}

TEST(PropShapesTest, theColliderChoiceGivesABoxAHullOrTheShape) {
    OneModel model(table());
    CHECK_NEAR(volumeOf(model.body({{"collider", "box"}}).shape), 1.2 * 0.8 * 0.8, 1e-6);
    ASSERT_TRUE(std::holds_alternative<HullShape>(model.body({{"collider", "hull"}}).shape));
    CHECK_RANGE(volumeOf(model.body({{"collider", "hull"}}).shape), 1.16 * 0.76 * 0.8, 1.2 * 0.8 * 0.8);
    CHECK_AT_MOST(volumeOf(model.body().shape), 0.07);
}

TEST(PropShapesTest, massPropertiesAreTheFormulas) {
    const MassProperties cone =
        massPropertiesOf(HullShape{std::make_shared<const Polytope>(Polytope::frustum({2, 0}, {1e-6, 3}, 256))}, 10);
    CHECK_SAME_VECTOR(cone.centre, up * 0.75, 1e-5);
    CHECK_SAME_VECTOR(cone.inertia, Vec3(10 * (0.15 * 4 + 0.0375 * 9), 0.3 * 10 * 4, 10 * (0.15 * 4 + 0.0375 * 9)),
                      0.005);

    const Pose pose{{1, 2, 3}, orientationFromDegrees({10, 20, 15})};
    const MassProperties box =
        massPropertiesOf(HullShape{std::make_shared<const Polytope>(Polytope::box({1, 2, 4}).transformed(pose))}, 12);
    CHECK_SAME_VECTOR(box.centre, pose.position, 1e-8);
    CHECK_SAME_VECTOR(box.inertia, Vec3(20, 17, 5), 1e-6);
    CHECK_NEAR(std::abs(glm::dot(box.axes, pose.orientation)), 1, 1e-9);
}

TEST(PropShapesTest, carsAndConesHaveTheShapesThatTheyShow) {
    for (const char* tier : {"car", "cone"}) {
        const Prefab prefab = prefabOf("prop", {{"tier", tier}});
        const PropDef& prop = must(prefab.body.prop);
        const Vec3 size = prefab.bounds().size();
        for (const Part& part : prefab.model.parts) {
            for (const Mesh::Vertex& vertex : part.mesh.vertices) {
                CHECK_AT_MOST(proximityTo(prop.shape, vertex.position).distance, 0.025 * size.x);
            }
        }
        CHECK_AT_LEAST(proximityTo(prop.shape, Vec3(0, 0.45, 0.45) * size).distance, 0.1 * size.y);
        CHECK_RANGE(prop.centreOfMass.y / size.y, -0.3, -0.01);
    }
}

TEST(PropShapesTest, aBallRollsThroughAnArchAndNotThroughItsHull) {
    OneModel arch(
        boxes({{{0.5, 3, 0.5}, {-1.75, 1.5, 0}}, {{0.5, 3, 0.5}, {1.75, 1.5, 0}}, {{4, 0.5, 0.5}, {0, 3.25, 0}}}));
    for (const std::string collider : {"compound", "hull"}) {
        Scene scene = groundOnly();
        arch.addTo(scene, {{"mass", 500.0}, {"collider", collider}});
        const ObjectId ball = addObject(scene, "ball", "Ball", {0, 0.12, 3}, {{"velocity", Vec3(0, 0, -5)}});
        Simulation simulation(buildStage(scene, &arch));
        run(simulation, 2);
        ASSERT_EQ(stateOf(simulation, ball).pose.position.z < -1, collider == "compound");
    }
}

TEST(PropShapesTest, aTableStandsOverACrateAndCarriesAnother) {
    OneModel model(table());
    Scene scene = groundOnly();
    const ObjectId id = model.addTo(scene, {{"mass", 10.0}});
    const ObjectId under = addBox(scene, {0.1, 0.05}, Vec3(0.4));
    const ObjectId over = addObject(scene, "prop", "Over", {0.05, 1.1, 0}, {{"size", Vec3(0.4)}});
    Simulation simulation(buildStage(scene, &model));
    run(simulation, 3);
    CHECK_AT_MOST(movedBy(simulation, id) + movedBy(simulation, under), 0.001);
    CHECK_SAME_VECTOR(stateOf(simulation, over).pose.position, Vec3(0.05, 1, 0), 0.002);
    ASSERT_EQ(simulation.world().awakeProps(), 0U);
}

TEST(PropShapesTest, conesThatLandAnyWayUpStopRocking) {
    Scene scene = groundOnly();
    Random random(1);
    for (int index = 0; index < 40; ++index) {
        const Vec3 turn{random.between(-180, 180), random.between(-180, 180), random.between(-180, 180)};
        const int row = index / 8;
        addObject(scene, "prop", scene.freeName("Cone"), {index % 8 * 2 - 8, 1, row * 2},
                  {{"tier", "cone"}, {"rotation", turn}});
    }
    Simulation simulation(buildStage(scene));
    run(simulation, 20);
    ASSERT_EQ(simulation.world().awakeProps(), 0U);
}

TEST(PropShapesTest, aTreeDropsIntoAHoleUntilItsCrownRestsOnTheGround) {
    OneModel tree(boxes({{{0.3, 2, 0.3}, {0, 1, 0}}, {Vec3(2), {0, 3, 0}}}));
    Scene scene = groundWithHole({{"radius", 0.6}});
    const ObjectId id = tree.addTo(scene);
    Simulation simulation(buildStage(scene, &tree));
    run(simulation, 3);
    CHECK_SAME_VECTOR(stateOf(simulation, id).pose.position, Vec3(0), 0.002);
}

TEST(PropShapesTest, aLampStandsUntilItIsDisturbedAndThenFallsOnlyIfItIsTopHeavy) {
    for (const auto& [head, settings, falls] :
         {std::tuple(0.1, Settings(), false),
          {0.4, {}, true},
          {0.4, {{"autoCenterOfMass", false}, {"centerOfMass", Vec3(-0.775, -1.5, 0)}}, false}}) {
        OneModel model(lamp(head));
        Scene scene = groundOnly();
        const ObjectId id = model.addTo(scene, settings);
        addBox(scene, {1.2, 0}, Vec3(0.3)); // Within its bounds, but not touching it.
        Simulation simulation(buildStage(scene, &model));
        run(simulation, 5);
        ASSERT_EQ(movedBy(simulation, id), 0);
        simulation.world().setVelocity(id, {0.01, 0, 0}, Vec3(0));
        run(simulation, 6);
        ASSERT_EQ(movedBy(simulation, id) > 0.05, falls);
    }
}

TEST(PropShapesTest, aFreeBodyTurnsAboutItsCentreOfMassAndAGivenInertiaSetsItsSpin) {
    Scene scene;
    setAll(scene, worldId, {{"gravity", 0.0}, {"airDensity", 0.0}});
    const ObjectId id =
        addObject(scene, "prop", "Prop", Vec3(0),
                  {{"autoCenterOfMass", false}, {"centerOfMass", Vec3(0, -0.2, 0)}, {"inertia", Vec3(2)}});
    addObject(scene, "ball", "Ball", {-1, 0.1, 0}, {{"velocity", Vec3(5, 0, 0)}, {"friction", 0.0}});
    Simulation simulation(buildStage(scene));
    const Event hit = run(simulation, 1).at(0);
    const ObjectState prop = stateOf(simulation, id);
    CHECK_NEAR(prop.spin.z, hit.impulse.x * 0.3 / 2, 1e-9);
    CHECK_NEAR(prop.pose.toWorld({0, -0.2, 0}).y, -0.2, 1e-9);
}

} // namespace hoophole::test
