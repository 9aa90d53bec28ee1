#include "tests/support/hole_trials.h"

namespace hoophole::test {

Scene groundWithHole(const Settings& hole, const Settings& ground) {
    Scene scene;
    setAll(scene, addObject(scene, "ground", "Ground", Vec3(0), {{"streetSpacing", 0.0}}), ground);
    addObject(scene, "hole", "Hole", Vec3(0), hole);
    return scene;
}

ObjectId addBox(Scene& scene, const Vec2& place, const Vec3& size, double degrees) {
    return addObject(scene, "prop", scene.freeName("Box"), atHeight(place, size.y / 2),
                     {{"size", size}, {"rotation", Vec3(0, degrees, 0)}});
}

Vec2 headingOf(double degrees) {
    return plan(orientationFromDegrees({0, degrees, 0}) * Vec3(1, 0, 0));
}

double movedBy(const Simulation& simulation, ObjectId id) {
    return glm::distance(stateOf(simulation, id).pose.position, simulation.stage().start.find(id)->pose.position);
}

PassResult tryPass(const Pass& pass, Random& random) {
    static StageBuilder builder;
    const double heading = random.between(0, 360);
    const Vec2 along = headingOf(heading);
    const Vec2 aside = turnedLeft(along) * pass.offset;
    const double runUp = random.between(3, 4);
    const double runOut = 3 + 1.5 * pass.speed;
    Scene scene = groundWithHole({{"position", atHeight(aside - along * runUp, 0)},
                                  {"control", "path"},
                                  {"path", Points{aside + along * runOut}},
                                  {"speed", pass.speed},
                                  {"pull", pass.pull}},
                                 {{"size", 400.0}});
    must(scene.set(worldId, "stepRate", pass.stepRate));
    const ObjectId id = addObject(scene, pass.type, "Body", Vec3(0), pass.body);
    const double height = builder.build(scene).start.find(id)->prefab->bounds().max.y;
    setAll(
        scene, id,
        {{"position", up * height}, {"rotation", Vec3(0, heading + pass.degrees.value_or(random.between(0, 360)), 0)}});

    Simulation simulation(builder.build(scene));
    PassResult result;
    const std::optional<PropDef>& prop = simulation.stage().start.find(id)->body().prop;
    const Vec3 centreOfMass = prop ? prop->centreOfMass : Vec3(0);
    Vec3 centre(0);
    while (simulation.time() < (runUp + runOut) / pass.speed + 3) {
        simulation.step();
        const Frame& frame = simulation.frame();
        if (frame.find(id) == nullptr) {
            result.swallowed = true;
            return result;
        }
        centre = frame.find(id)->pose.toWorld(centreOfMass);
        result.thrown = std::max(result.thrown, centre.y - centreOfMass.y - height);
        result.shoved = std::max(result.shoved, centre.y > 0 ? glm::length(plan(frame.find(id)->velocity)) : 0);
        const double fromAxis = glm::distance(plan(centre), plan(frame.find(holeId)->pose.position));
        result.lost = result.lost || (centre.y < 0 && centre.y > -5.4 && fromAxis > 1);
    }
    const Pose end = stateOf(simulation, id).pose;
    for (const Vec3& corner : prop ? cornersOf(prop->shape) : std::vector{end.directionToLocal(-up) * height}) {
        const Vec3 point = end.toWorld(corner);
        result.lost = result.lost || (point.y < -0.01 && glm::distance(plan(point), aside + along * runOut) > 1.05);
    }
    return result;
}

Stage cubesAndCirclingHoles(int cubes, double groundSize, const char* carveMode) {
    constexpr int holes = 8;
    constexpr int pointsALap = 48;
    constexpr double lapRadius = 7;
    Scene scene;
    must(scene.set(worldId, "stepRate", 50));
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", groundSize}, {"carveMode", carveMode}});
    for (int hole = 0; hole < holes; ++hole) {
        const int place = hole < holes / 2 ? hole : hole + 1; // Three by three, less the middle.
        const Vec2 centre = Vec2(place % 3 - 1, place / 3 - 1) * 19.0;
        Points lap;
        for (int point = 1; point <= pointsALap; ++point) {
            lap.push_back(centre + headingOf(360.0 * point / pointsALap) * lapRadius);
        }
        addObject(scene, "hole", scene.freeName("Hole"), atHeight(lap.back(), 0),
                  {{"radius", 1.5}, {"control", "path"}, {"speed", 4.5}, {"path", lap}, {"loopPath", true}});
    }
    addBox(scene, Vec2(0), Vec3(0.3));

    // A scene holds too few objects for this, so the cubes are added to its stage.
    Stage stage = buildStage(scene);
    ObjectState cube = stage.start.objects.back();
    stage.start.objects.pop_back();
    const int aSide = static_cast<int>(std::ceil(std::sqrt(cubes)));
    for (int index = 0; index < cubes; ++index, ++cube.id) {
        cube.pose.position =
            atHeight(((Vec2(index % aSide, index / aSide) + 0.5) / (1.0 * aSide) - 0.5) * groundSize, 0.15);
        stage.start.objects.push_back(cube);
    }
    return stage;
}

} // namespace hoophole::test
