#include "core/sim/math/random.h"
#include "tests/benchmarks/race/race.h"
#include "tests/sim/bodies.h"

namespace hoophole::race {
namespace {

constexpr ObjectId firstProp = 3;
constexpr int heapSide = 14;

void add(Layout& layout, const std::shared_ptr<const BodyDef>& body, const Pose& pose) {
    layout.props.push_back({.id = firstProp + layout.props.size(), .body = body, .motion = {pose}});
}

Quat tilt(Random& random) {
    return orientationFromDegrees({random.between(-20, 20), random.between(0, 90), random.between(-20, 20)});
}

/// The place of the index in a lattice of square layers, with a spacing of 1 and its first layer at y = 0.
Vec3 inLattice(int index, int side) {
    const int layer = index / (side * side);
    return atHeight(Vec2(index % side, index / side % side) - (side - 1) / 2.0, layer);
}

} // namespace

WorldDef Layout::world() const {
    WorldDef def{{}, {test::at(1, test::groundBody(groundSize))}};
    if (holeRadius > 0) {
        def.objects.push_back(test::at(2, test::holeBody(holeRadius)));
    }
    def.objects.insert(def.objects.end(), props.begin(), props.end());
    for (ObjectDef& object : def.objects) {
        object.name = std::to_string(object.id);
    }
    return def;
}

Layout heapOf(const std::string& name, const Bodies& bodies) {
    double size = 0;
    for (const auto& body : bodies) {
        const Vec3 sides = boundsOf(required(body->prop).shape).size();
        size = std::max({size, sides.x, sides.y, sides.z});
    }
    Layout layout{name};
    Random random(1);
    for (int index = 0; index < 2000; ++index) {
        add(layout, bodies[static_cast<std::size_t>(random.below(std::ssize(bodies)))],
            {(inLattice(index, heapSide) + up) * (1.5 * size), tilt(random)});
    }
    return layout;
}

std::vector<Layout> cubeLayouts() {
    const test::BodyPointer small = test::boxBody(Vec3(0.3), 1.5);
    const test::BodyPointer large = test::boxBody(Vec3(0.5), 3);
    Layout scatter{.name = "scatter", .seconds = 1.5};
    Random random(1);
    for (int index = 0; index < 5000; ++index) {
        add(scatter, large, {inLattice(index, 50) * 0.8 + up, tilt(random)});
    }
    Layout block{.name = "block", .holeRadius = 1.2};
    for (int index = 0; index < 10 * heapSide * heapSide; ++index) {
        add(block, small, {inLattice(index, heapSide) * Vec3(0.31, 0.3, 0.31) + up * 0.15});
    }
    return {heapOf("heap", {small}), scatter, block};
}

std::vector<Vec3> groundTriangles(double holeRadius) {
    constexpr int segments = 32;
    std::vector<Vec3> corners;
    for (int segment = 0; segment < segments; ++segment) {
        const Vec3 from = atHeight(onCircle(segment, segments), 0);
        const Vec3 to = atHeight(onCircle(segment + 1, segments), 0);
        const Vec3 down = up * -(consumeDepth + 1);
        const std::array rim{from * holeRadius, to * holeRadius};
        corners.insert(corners.end(),
                       {rim[0], rim[1], to * (groundSize / 2), rim[0], to * (groundSize / 2), from * (groundSize / 2),
                        rim[0], rim[0] + down, rim[1], rim[1], rim[0] + down, rim[1] + down});
    }
    return corners;
}

} // namespace hoophole::race
