#include "tests/library/call_script.h"

#include <cstdlib>

namespace {

void checkOutcome(const hh_error& error) {
    if ((error.code != HH_OK) != (error.message[0] != 0)) {
        std::abort();
    }
}

/// A ground, a hoop with a net of one cord, a ball, a hole and a crate.
hh_world* smallWorld() {
    hh_world* world = hh_world_new(nullptr);
    const std::array<std::pair<double, const char*>, 5> bodies{
        {{0, R"({"ground": {"size": [20, 20], "centre": [0, 0], "restitution": 0.9, "friction": 0.7}})"},
         {2, R"({"goal": {"radius": 0.23, "barRadius": 0.01, "depth": 0.4}, "net": {"knots": [[0.1,0,0], [0.1,-0.3,0]],
            "pinned": [true, false], "cords": [[0, 1]], "springs": [], "cordRadius": 0.01, "knotRadius": 0.01,
            "mass": 0.1, "springStiffness": 0, "damping": 0.02, "pushStrength": 0.8, "friction": 0.4, "passes": 8,
            "substeps": 0, "layer": 8, "cordCollisions": true, "resistsCompression": false, "carried": true,
            "knotWeights": [], "cordCompliance": 0, "stretchLimit": 1, "cordDamping": 0, "dragCoefficient": 0,
            "creepSpeed": 0}})"},
         {2.3, R"({"ball": {"radius": 0.12, "mass": 0.6, "restitution": 0.88, "friction": 0.75, "dragCoefficient": 0.5,
            "liftCoefficient": 0.6, "rollingResistance": 0.02, "layer": 0}})"},
         {0, R"({"hole": {"radius": 1, "wallTopDepth": 0.03, "wallDepth": 5, "wallSegmentWidth": 0.4,
            "minWallSegments": 18, "maxWallSegments": 72, "contactActivationDepth": 0.1, "clipPlaneOffset": 0.04,
            "wakeMargin": 1, "consumeDepth": 0.5, "respawnDelay": 0.2, "growthPerKg": 0.1, "maxRadius": 10, "pull": 0,
            "active": true, "control": "still", "speed": 4, "path": [], "loopPath": false}})"},
         {0.3, R"({"prop": {"shape": {"type": "box", "size": [0.6, 0.6, 0.6]}, "mass": 3, "centreOfMass": [0, 0, 0],
            "inertia": [0.18, 0.18, 0.18], "inertiaAxes": [0, 0, 0, 1], "restitution": 0.75, "friction": 0.8}})"}}};
    for (const auto& [height, json] : bodies) {
        if (const hh_motion start{{{0, height, 0}}}; hh_add(world, json, &start) == 0) {
            std::abort();
        }
    }
    return world;
}

void stepAndRead(hh_world* world, hh_id lastId) {
    hh_world_set_step_rate(world, 240);
    std::array<double, 30> knots{};
    std::array<hh_pose, 10> poses{};
    std::array<hh_change, 4> changes{};
    std::array<hh_box, 4> regions{};
    for (int step = 0; step < 3; ++step) {
        hh_world_step(world);
        hh_take_changes(world, changes.data(), changes.size());
        hh_active_regions(world, regions.data(), regions.size());
    }
    for (hh_id id = 1; id <= lastId; ++id) {
        hh_find(world, hh_name_of(world, id));
        hh_owner_of(world, id);
        hh_flags_of(world, id);
        hh_hole_of(world, id);
        hh_knots(world, id, knots.data(), knots.size() / 3);
        hh_knot_poses(world, id, poses.data(), poses.size());
        hh_describe(world, id, nullptr, 0);
    }
}

} // namespace

// Whatever the C library refuses has a reason, and whatever it accepts can be stepped and read. Bytes that are not an
// export are tried as a body and as a patch if they start as JSON does, and otherwise as a game's calls.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hh_error error;
    hh_world* world = hh_world_load(data, size, &error);
    checkOutcome(error);
    if ((world == nullptr) != (error.code != HH_OK)) {
        std::abort();
    }
    hh_id lastId = hh_object_count(world);
    if (world == nullptr) {
        world = smallWorld();
        lastId = 5;
        if (const std::string text(data, data + size); text.starts_with('{')) {
            for (hh_id id = 0; id <= lastId; ++id) {
                hh_modify(world, id, text.c_str());
                checkOutcome(*hh_world_error(world));
            }
            const hh_motion start{};
            lastId = std::max(lastId, hh_add(world, text.c_str(), &start));
        } else {
            constexpr std::size_t longestScript = 1000;
            hoophole::test::CallScript script({data, std::min(size, longestScript)}, lastId);
            while (!script.isOver()) {
                script.callNext(world);
                checkOutcome(*hh_world_error(world));
            }
            lastId = script.lastId();
        }
    }
    stepAndRead(world, lastId);
    hh_world_free(world);
    return 0;
}
