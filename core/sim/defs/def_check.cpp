#include "core/sim/defs/def_check.h"

#include "core/sim/math/overloaded.h"

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <utility>

namespace hoophole {

namespace {

constexpr double furthest = 1e6;
constexpr double fastest = 1e4;
constexpr double heaviest = 1e7;
constexpr double lightest = 1e-6;
constexpr double smallest = 1e-6;
constexpr double largest = 1e4;
constexpr double longestWait = 1e9;

/// `to_chars` would add 100 kB of tables to the WebAssembly module.
std::string shown(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.15g", number);
    return text.data();
}

/// Remembers the first problem.
class Checker {
public:
    Problem problem;

    void expect(bool holds, std::string_view field, std::string_view rule) {
        if (!holds && !problem) {
            problem = m_scope.append(field).append(" ").append(rule);
        }
    }

    void within(std::string_view field, double value, double least, double most) {
        if (const bool holds = value >= least && value <= most; !holds) {
            expect(false, field, "is " + shown(value) + ", and must be from " + shown(least) + " to " + shown(most));
        }
    }

    template <int Length>
    void within(std::string_view field, const glm::vec<Length, double>& vector, double least, double most) {
        for (int axis = 0; axis < Length; ++axis) {
            within(field, vector[axis], least, most);
        }
    }

    void check(const Pose& pose) {
        within("position", pose.position, -furthest, furthest);
        expect(std::abs(glm::length(pose.orientation) - 1) < 1e-6, "rotation", "must be a unit quaternion");
    }

    void check(const Surface& surface) {
        within("restitution", surface.restitution, 0, 1);
        within("friction", surface.friction, 0, 100);
    }

    void check(const Shape& shape) {
        std::visit(Overloaded{[&](const TorusShape& torus) {
                                  within("shape.radius", torus.radius, smallest, largest);
                                  within("shape.tubeRadius", torus.tubeRadius, smallest, torus.radius);
                              },
                              [&](const BoxShape& box) { within("shape.size", box.size, smallest, largest); },
                              [&](const HullShape& hull) {
                                  expect(hull.polytope != nullptr, "shape", "must have a hull");
                                  if (!problem) {
                                      check(*hull.polytope);
                                  }
                              },
                              [&](const CompoundShape& compound) {
                                  expect(compound.pieces && !compound.pieces->empty() && compound.pieces->size() <= 256,
                                         "shape.pieces", "must hold from 1 to 256 hulls");
                                  for (std::size_t index = 0; !problem && index < compound.pieces->size(); ++index) {
                                      check((*compound.pieces)[index]);
                                  }
                              },
                              [&](const auto& /*guests*/) { expect(false, "shape", "is of a type for guests only"); }},
                   shape);
    }

    void check(const Polytope& polytope) {
        expect(polytope.faces.size() >= 4, "shape.faces", "must hold at least 4 faces");
        expect(polytope.vertices.size() <= 65535, "shape.vertices", "must hold at most 65,535 vertices");
        for (const Vec3& vertex : polytope.vertices) {
            within("shape.vertices", vertex, -largest, largest);
        }
        const Vec3 inside = std::accumulate(polytope.vertices.begin(), polytope.vertices.end(), Vec3(0)) /
                            static_cast<double>(polytope.vertices.size());
        for (const Polytope::Face& face : polytope.faces) {
            expect(polytope.heightOver(face, inside) < 0, "shape.faces", "must each have an area, and face outward");
        }
    }

    void check(const Collider& collider) {
        check(collider.shape);
        check(collider.pose);
        check(collider.surface);
    }

    void check(const NetDef& net) {
        within("knots", static_cast<double>(net.knots.size()), 1, 65535);
        expect(net.pinned.size() == net.knots.size(), "pinned", "must have one entry for each knot");
        for (const Vec3& knot : net.knots) {
            within("knots", knot, -largest, largest);
        }
        checkLinks("cords", net, net.cords);
        checkLinks("springs", net, net.springs);
        for (const auto& [a, b] : problem ? std::span<const NetDef::Link>() : std::span(net.springs)) {
            expect(!net.pinned[a] && !net.pinned[b], "springs", "must not end at a pin");
        }
        within("cordRadius", net.cordRadius, 0, 10);
        within("knotRadius", net.knotRadius, 0, 10);
        within("mass", net.mass, lightest, heaviest);
        within("springStiffness", net.springStiffness, 0, 1e9);
        within("damping", net.damping, 0, 1);
        within("pushStrength", net.pushStrength, 0, 2);
        within("friction", net.friction, 0, 100);
        within("passes", net.passes, 1, 10000);
        within("substeps", net.substeps, 0, 10000);
        within("maxSubsteps", net.maxSubsteps, 0, 10000);
        expect(net.knotWeights.empty() || net.knotWeights.size() == net.knots.size(), "knotWeights",
               "must be empty, or have one entry for each knot");
        for (const double weight : net.knotWeights) {
            within("knotWeights", weight, 1e-3, 1e3);
        }
        within("cordCompliance", net.cordCompliance, 0, 1);
        within("stretchLimit", net.stretchLimit, 0, 1);
        within("cordDamping", net.cordDamping, 0, 1000);
        within("dragCoefficient", net.dragCoefficient, 0, 100);
        within("creepSpeed", net.creepSpeed, 0, 100);
    }

    void check(const Goal& goal) {
        within("radius", goal.radius, smallest, largest);
        within("barRadius", goal.barRadius, 0, goal.radius);
        within("depth", goal.depth, 0, largest);
    }

    void check(const BallDef& ball) {
        within("radius", ball.radius, 1e-3, 100);
        within("mass", ball.mass, lightest, heaviest);
        check(ball.surface);
        within("dragCoefficient", ball.dragCoefficient, 0, 100);
        within("liftCoefficient", ball.liftCoefficient, 0, 100);
        within("rollingResistance", ball.rollingResistance, 0, 1);
    }

    void check(const PropDef& prop) {
        expect(!std::holds_alternative<TorusShape>(prop.shape), "shape", "must not be a torus");
        check(prop.shape);
        if (!problem) {
            within("shape", boundsOf(prop.shape).size(), smallest, 1000);
        }
        within("mass", prop.mass, lightest, heaviest);
        check(prop.surface);
        within("inertia", prop.inertia, 1e-18, 1e15);
        expect(std::abs(glm::length(prop.inertiaAxes) - 1) < 1e-6, "inertiaAxes", "must be a unit quaternion");
        within("centreOfMass", prop.centreOfMass, -1000, 1000);
    }

    void check(const GroundDef& ground) {
        within("size", ground.size, smallest, furthest);
        within("centre", ground.centre, -furthest, furthest);
        check(ground.surface);
        if (const std::optional<CellCarving>& cells = ground.cells) {
            expect(ground.size.x == ground.size.y, "cells", "need a square ground");
            within("cells.cellsASide", cells->cellsASide, 1, 2048);
            within("cells.cellSize", cells->cellSize, 1e-3, furthest);
            within("cells.moveThreshold", cells->moveThreshold, 0, furthest);
            within("cells.radiusThreshold", cells->radiusThreshold, 0, furthest);
        }
    }

    void check(const HoleDef& hole) {
        within("radius", hole.radius, 1e-3, largest);
        within("maxRadius", hole.maxRadius, 0, largest);
        within("wallTopDepth", hole.wallTopDepth, 0, largest);
        within("wallDepth", hole.wallDepth, smallest, largest);
        within("wallSegmentWidth", hole.wallSegmentWidth, 1e-3, largest);
        within("minWallSegments", hole.minWallSegments, 3, 1024);
        within("maxWallSegments", hole.maxWallSegments, 3, 1024);
        within("contactActivationDepth", hole.contactActivationDepth, 0, largest);
        within("clipPlaneOffset", hole.clipPlaneOffset, 0, largest);
        within("wakeMargin", hole.wakeMargin, 0, largest);
        within("consumeDepth", hole.consumeDepth, 0, largest);
        within("respawnDelay", hole.respawnDelay, 0, longestWait);
        within("growthPerKg", hole.growthPerKg, 0, 1e9);
        double before = 0;
        for (const Vec2& point : hole.growthCurve) {
            within("growthCurve", point, 0, 1e9);
            expect(point.x > std::exchange(before, point.x), "growthCurve", "must have rising masses, above 0");
        }
        within("pull", hole.pull, 0, 1e4);
        within("speed", hole.speed, 0, fastestHole);
        for (const Vec2& point : hole.path) {
            within("path", point, -furthest, furthest);
        }
    }

    void check(const GuestShape& shape) {
        using Type = GuestShape::Type;
        within("position", shape.pose.position, -largest, largest);
        check(shape.pose);
        expect(shape.type <= Type::Mesh, "type", "is unknown");
        if (shape.type == Type::Box) {
            within("size", shape.size, smallest, largest);
        } else if (shape.type < Type::Hull) {
            within("radius", shape.size.x, 1e-3, 100);
            if (shape.type != Type::Sphere) {
                within("height", shape.size.y, shape.type == Type::Capsule ? 2 * shape.size.x * (1 - 1e-6) : 1e-4, 200);
            }
        } else {
            within("point_count", static_cast<double>(shape.points.size()), 1, shape.type == Type::Hull ? 65535 : 3e6);
            expect(shape.type == Type::Hull || shape.points.size() % 3 == 0, "point_count",
                   "must be three for each triangle");
        }
        for (const Vec3& point : shape.points) {
            within("points", point, -largest, largest);
        }
    }

    template <class Component>
    void checkIn(std::string_view scope, const Component& component) {
        m_scope = std::string(scope) + '.';
        check(component);
    }

    template <class Component>
    void checkIn(std::string_view scope, const std::optional<Component>& component) {
        if (component) {
            checkIn(scope, *component);
        }
    }

private:
    void checkLinks(std::string_view field, const NetDef& net, std::span<const NetDef::Link> links) {
        for (const NetDef::Link& link : links) {
            expect(std::max(link.a, link.b) < net.knots.size() && net.restLength(link) >= smallest, field,
                   "must each join two knots that exist and are apart");
        }
    }

    std::string m_scope;
};

} // namespace

Problem problemOf(const WorldSettings& settings) {
    Checker checker;
    checker.within("gravity", settings.gravity, 0, 1000);
    checker.within("stepRate", settings.stepRate, 1, 10000);
    checker.within("airDensity", settings.airDensity, 0, 1e4);
    checker.within("sleepThreshold", settings.sleepThreshold, 0, 1000);
    checker.within("timeLimit", settings.level.timeLimit, 0, longestWait);
    checker.within("goalShare", settings.level.goalShare, 0, 1);
    checker.within("goalScores", settings.level.goalScores, 0, 1e9);
    return checker.problem;
}

Problem problemOf(const GravityAndAir& own) {
    Checker checker;
    checker.within("gravity", own.gravity, -1000, 1000);
    checker.within("air_density", own.airDensity, 0, 1e4);
    return checker.problem;
}

Problem problemOf(const BodyDef& body) {
    const bool hasScenery = !body.colliders.empty() || body.net || body.goal || body.ground;
    if (std::ranges::count(std::array{hasScenery, body.ball.has_value(), body.prop.has_value(), body.hole.has_value()},
                           true) > 1) {
        return "a ball, a prop or a hole cannot be anything else as well";
    }
    Checker checker;
    checker.expect(!body.isGuest, "a guest", "is not an object");
    for (const Collider& collider : body.colliders) {
        checker.checkIn("colliders", collider);
    }
    checker.checkIn("net", body.net);
    checker.checkIn("goal", body.goal);
    checker.checkIn("ball", body.ball);
    checker.checkIn("prop", body.prop);
    checker.checkIn("ground", body.ground);
    checker.checkIn("hole", body.hole);
    return checker.problem;
}

Problem problemOf(const PusherDef& pusher) {
    Checker checker;
    checker.within("radius", pusher.radius, 1e-3, 100);
    checker.within("length", pusher.length, 0, 100);
    checker.within("mass", pusher.mass, pusher.mass == 0 ? 0 : lightest, heaviest);
    checker.within("friction", pusher.friction, 0, 100);
    return checker.problem;
}

Problem problemOf(const GuestTraits& traits) {
    Checker checker;
    checker.within("mass", traits.mass, traits.mass == 0 ? 0 : lightest, heaviest);
    checker.check(traits.surface);
    checker.within("clearance", traits.clearance, 0, 100);
    checker.within("centre_of_mass", traits.centreOfMass, -1000, 1000);
    checker.within("inertia", traits.inertia, traits.inertia == Vec3(0) ? 0 : 1e-12, 1e15);
    checker.expect(traits.mass == 0 || !traits.stopsHoles, "a guest that stops holes", "must have no mass");
    checker.expect(traits.mass > 0 || !traits.counts, "a guest that counts", "must have a mass");
    return checker.problem;
}

Problem problemOf(const GuestDef& guest) {
    constexpr double largestBody = 500;
    Checker checker;
    checker.problem = problemOf(guest.traits);
    const bool isBody = guest.traits.mass > 0;
    checker.within("shape_count", static_cast<double>(guest.shapes.size()), 1, isBody ? 256 : 65535);
    for (const GuestShape& shape : guest.shapes) {
        checker.checkIn("shapes", shape);
        const double extent = glm::length(shape.pose.position) +
                              (shape.points.empty() ? glm::length(shape.size) / 2
                                                    : glm::length(std::ranges::max(shape.points, {}, lengthSquared)));
        checker.expect(!isBody || extent <= largestBody, "size", "of a body must be within 500 m of its origin");
        checker.expect(!isBody || shape.points.size() <= 65535, "point_count", "of a body must be at most 65,535");
    }
    return checker.problem;
}

Problem problemOf(const Motion& motion) {
    Checker checker;
    checker.check(motion.pose);
    checker.within("velocity", motion.velocity, -fastest, fastest);
    checker.within("spin", motion.spin, -fastest, fastest);
    return checker.problem;
}

Problem problemOfLaunch(const BodyDef& body, double delay) {
    Checker checker;
    checker.within("launchDelay", delay, 0, longestWait);
    checker.expect(delay == 0 || body.ball, "launchDelay", "is only for a ball");
    return checker.problem;
}

Problem problemOf(const BodyDef& body, const Motion& motion) {
    if (!body.isDynamic() && !motion.isStill()) {
        return "only a ball or a prop can start with a velocity or a spin";
    }
    if ((body.ground || body.hole) && !motion.pose.isLevel()) {
        return "rotation must be about Y alone for a ground or a hole";
    }
    return std::nullopt;
}

} // namespace hoophole
