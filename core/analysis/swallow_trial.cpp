#include "core/analysis/swallow_trial.h"

#include "core/document/limits.h"
#include "core/sim/world.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr ObjectId propId = 3;
constexpr double slowestHole = 0.2;
constexpr double precision = 0.005;
/// For a prop to tip and slide, besides the time that it takes to fall.
constexpr double tippingTime = 4;
/// For a bot to free a prop that has wedged.
constexpr double clearingTime = 6;
constexpr double longestWait = 60;
constexpr double runOn = 50;

/// The value nearest to `fails` that still works.
template <class Works>
double bisect(double works, double fails, Works trial) {
    while (std::abs(works - fails) > precision * works) {
        const double middle = (works + fails) / 2;
        (trial(middle) ? works : fails) = middle;
    }
    return works;
}

} // namespace

SwallowTrial::SwallowTrial(const WorldSettings& world, const GroundDef& ground, const HoleDef& hole,
                           const PropDef& prop, const Quat& tilt, std::stop_token stop)
    : m_world(world), m_ground(ground), m_hole(hole), m_prop(std::make_shared<const BodyDef>(BodyDef{.prop = prop})),
      m_tilt(tilt), m_box(boundsOf(prop.shape).placed({.orientation = tilt})),
      m_reach(glm::length(plan(m_box.size())) / 2), m_stop(std::move(stop)) {
    m_hole.active = true;
    m_hole.growthPerKg = 0;
    m_ground.centre = Vec2(0);
}

std::optional<double> SwallowTrial::leastCentredRadius() const {
    const auto works = [&](double radius) { return swallows(radius, Vec2(0)); };
    for (const double share : {1.1, 2.0, 8.0}) {
        if (const double radius = std::min(share * m_reach, widestHole); works(radius)) {
            return bisect(radius, 0.001, works);
        }
    }
    return std::nullopt;
}

double SwallowTrial::leastRadius(double centred) const {
    const Vec2 size = plan(m_box.size());
    const Vec2 end = size.x > size.y ? Vec2(size.x / 2, 0) : Vec2(0, size.y / 2);
    double least = centred;
    for (const double share : {0.15, 0.3, 0.45}) {
        const auto works = [&](double radius) { return swallows(radius, end * share); };
        // A radius that works need not lie next to the last that did: at some the prop wedges.
        double fails = 0.35 * centred;
        while (1.08 * fails < least && !works(1.08 * fails)) {
            fails *= 1.08;
        }
        least = 1.08 * fails < least ? bisect(1.08 * fails, fails, works) : least;
    }
    return least;
}

std::optional<double> SwallowTrial::leastDrivenRadius(double centred, double speed) const {
    const auto works = [&](double radius) {
        return swallowsFromEachSide(radius, m_hole.control == HoleControl::Bot ? HoleControl::Bot : HoleControl::Player,
                                    std::max(speed, slowestHole));
    };
    // It passes through this however it has turned.
    double radius = std::min(std::max(1.1 * glm::length(m_box.size()) / 2, 1.5 * centred), widestHole);
    if (!works(radius)) {
        return std::nullopt;
    }
    while (radius / 1.06 > centred && works(radius / 1.06)) {
        radius /= 1.06;
    }
    return bisect(radius, std::max(radius / 1.06, centred), works);
}

std::optional<double> SwallowTrial::highestSpeed(double radius) const {
    const auto works = [&](double speed) { return swallowsFromEachSide(radius, HoleControl::Path, speed); };
    double fails = fastestHole;
    for (double speed = fastestHole; speed >= slowestHole; speed /= 1.25) {
        if (works(speed)) {
            return bisect(speed, fails, works);
        }
        fails = speed;
    }
    return std::nullopt;
}

bool SwallowTrial::swallowsFromEachSide(double radius, HoleControl control, double speed) const {
    return std::ranges::all_of(std::array{Vec2(1, 0), Vec2(0, 1), glm::normalize(Vec2(1))}, [&](const Vec2& side) {
        return swallows(radius, side * (radius + m_reach + 0.1), control, speed);
    });
}

bool SwallowTrial::swallows(double radius, const Vec2& from, HoleControl control, double speed) const {
    // A path runs on well past, or it would catch what its edge had knocked ahead.
    const double onward = 1 + runOn / std::max(glm::length(from), 1e-9);
    GroundDef ground = m_ground;
    ground.size = Vec2(2 * (glm::length(from) + radius + glm::length(m_box.size()) + 3));
    if (std::optional<CellCarving>& cells = ground.cells) {
        cells->cellsASide = 2 * static_cast<int>(std::min(std::ceil(ground.size.x / 2 / cells->cellSize), 256.0));
        ground.size = Vec2(cells->cellsASide * cells->cellSize);
    }
    HoleDef hole = m_hole;
    hole.radius = radius;
    hole.control = control;
    hole.speed = speed;
    hole.path = {from * -onward};
    hole.loopPath = false;
    World world(
        {m_world,
         {{.id = 1, .body = std::make_shared<const BodyDef>(BodyDef{.ground = ground})},
          {.id = 2, .body = std::make_shared<const BodyDef>(BodyDef{.hole = hole}), .motion = {{atHeight(from, 0)}}},
          {.id = propId, .body = m_prop, .motion = {{atHeight(-plan(m_box.centre()), -m_box.min.y), m_tilt}}}}});
    world.steer({.target = Vec2(0)});

    const double passed =
        (speed > 0 ? 2 * glm::length(from) / speed : 0) + (control == HoleControl::Bot ? clearingTime : 0);
    const double fall =
        std::sqrt(2 * (m_hole.consumeDepth + glm::length(m_box.size())) / (m_world.gravity + m_hole.pull + 1e-9));
    while (world.time() < passed + std::min(tippingTime + 2 * fall, longestWait) && !m_stop.stop_requested()) {
        world.step();
        if (std::ranges::count(world.events(), Event::Type::Consumed, &Event::type) > 0) {
            return true;
        }
        if (world.time() > passed && world.awakeProps() == 0) {
            break;
        }
    }
    return false;
}

} // namespace hoophole
