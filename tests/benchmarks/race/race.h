#pragma once

#include "core/sim/defs/world_def.h"

#include <ctime>
#include <string>

namespace hoophole::race {

using Bodies = std::vector<std::shared_ptr<const BodyDef>>;

constexpr double groundSize = 80;
constexpr double groundFriction = 0.7;
constexpr double consumeDepth = 4.5;
constexpr int stepRate = 60;

/// Props over a square ground at y = 0, which may have a hole in its middle.
struct Layout {
    std::string name;
    std::vector<ObjectDef> props;
    double seconds = 3;
    double holeRadius = 0;

    [[nodiscard]] int steps() const { return static_cast<int>(std::lround(seconds * stepRate)); }
    [[nodiscard]] WorldDef world() const;
};

/// 2,000 of these bodies in turn, tilted at random, in a lattice of 14 by 14 that is 1.5 times their size apart.
Layout heapOf(const std::string& name, const Bodies& bodies);
/// The heap, the scatter and the block.
std::vector<Layout> cubeLayouts();
/// The ground less its hole, and the hole's wall, as corners of triangles: for an engine that has no holes.
std::vector<Vec3> groundTriangles(double holeRadius);

/// The heights show whether each engine did the same job.
struct Outcome {
    double seconds = 0;          ///< Of the processor's time, for the steps alone.
    std::vector<double> heights; ///< Of the centres of mass of the props that are left.
};

template <class Job>
double secondsFor(Job job) {
    const std::clock_t start = std::clock();
    job();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Each runs on one thread, with its own default settings, and lets bodies sleep.
Outcome raceInJolt(const Layout& layout);
Outcome raceInBullet(const Layout& layout);

} // namespace hoophole::race
