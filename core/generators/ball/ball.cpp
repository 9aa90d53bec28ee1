#include "core/generators/ball/ball.h"

#include "core/geometry/primitives.h"
#include "core/geometry/rounding.h"
#include "core/params/table.h"
#include "core/rules/rulebook.h"
#include "core/scene/frame.h"

HOOPHOLE_TEXT_CONTEXT(Ball)

namespace hoophole {
namespace {

struct BallParams {
    double radius = 0.12;
    double mass = 0.6;
    Color color{0.86, 0.39, 0.12};
    Vec3 velocity{0};
    Vec3 spin{0};
    double restitution = 0.88;
    double friction = 0.75;
    double rollingResistance = 0.02;
    int layer = 0;
    double dragCoefficient = 0.5;
    double liftCoefficient = 0.6;
};

using P = BallParams;
constexpr int panelsWidth = 384;

void declare(ParamTable<P>& table) {
    table.group(phrase("Ball"));
    table.add(&P::radius, "radius", phrase("Radius"), Unit::Metres, {0.01, 3}, {0.05, 0.3},
              phrase("Radius of the ball."));
    table.add(&P::mass, "mass", phrase("Mass"), Unit::Kilograms, {0.01, 1000}, {0.1, 2},
              phrase("Mass of the ball, all of it in a thin shell."));
    table.add(&P::color, "color", phrase("Colour"), phrase("Colour of the panels between the seams."));

    table.group(phrase("Throw"));
    table.add(&P::velocity, "velocity", phrase("Velocity"), Unit::MetresPerSecond, {-fastestThrow, fastestThrow},
              {-10, 10}, phrase("Velocity at the start, in world axes."));
    table.add(&P::spin, "spin", phrase("Spin"), Unit::TurnsPerSecond, {-50, 50}, {-5, 5},
              phrase("Turns a second about the world axes, at the start."));

    table.group(phrase("Contact"));
    table.add(&P::restitution, "restitution", phrase("Restitution"), Unit::None, {0, 1}, {0, 1},
              phrase("Share of its approach speed that it keeps in a bounce, multiplied by that of what it hits."));
    table.add(&P::friction, "friction", phrase("Friction"), Unit::None, {0, 2}, {0, 2},
              phrase("Grip, multiplied by that of what it touches. It trades spin for speed."));
    table.add(&P::rollingResistance, "rollingResistance", phrase("Rolling resistance"), Unit::None, {0, 1}, {0, 0.1},
              phrase("Torque against rolling, as a share of the load times the radius. It brings the ball to rest."));
    table.add(&P::layer, "layer", phrase("Layer"), Unit::None, {0, 31}, {0, 31},
              phrase("Collision layer. The ball passes through a net on the same layer."));

    table.group(phrase("Air"));
    table.add(&P::dragCoefficient, "dragCoefficient", phrase("Drag"), Unit::None, {0, 5}, {0, 1},
              phrase("Drag coefficient, on the ball's cross-section."));
    table.add(&P::liftCoefficient, "liftCoefficient", phrase("Lift"), Unit::None, {0, 5}, {0, 1.5},
              phrase("The lift coefficient that a very fast spin approaches. Backspin holds the ball up."));
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

/// The angle from a point of the unit sphere to the nearest seam of the eight-panel pattern.
double angleToSeam(const Vec3& point) {
    const double straight = std::min(std::abs(point.x), std::abs(point.y));
    // A closed curve round each of +X and -X, which reaches toward the axis where the straight seams cross.
    const double roundAxis = point.z * point.z / (point.y * point.y + point.z * point.z + 1e-12);
    const double curved = std::abs(std::acos(std::min(std::abs(point.x), 1.0)) - (0.72 + 0.5 * roundAxis * roundAxis));
    return std::min(straight, curved * 0.9);
}

Image paintPanels(const Color& color) {
    constexpr int width = panelsWidth;
    constexpr int height = width / 2;
    constexpr double seamHalfAngle = 0.028;
    Image image(width, height, color);
    const Color seam = color.scaled(0.14);
    for (int y = 0; y < height; ++y) {
        const double polar = pi * (y + 0.5) / height;
        for (int x = 0; x < width; ++x) {
            const double around = fullTurn * (x + 0.5) / width;
            const Vec3 point(std::sin(polar) * std::cos(around), std::cos(polar), std::sin(polar) * std::sin(around));
            const double coverage = 0.5 + (seamHalfAngle - angleToSeam(point)) * height / pi;
            image.paint(x, y, seam, std::clamp(coverage, 0.0, 1.0));
        }
    }
    return image;
}

BallDef bodyOf(const BallParams& ball) {
    return {.radius = ball.radius,
            .mass = ball.mass,
            .surface = {ball.restitution, ball.friction},
            .dragCoefficient = ball.dragCoefficient,
            .liftCoefficient = ball.liftCoefficient,
            .rollingResistance = ball.rollingResistance,
            .layer = ball.layer};
}

std::vector<Doubt> doubts(const ParamValues& values, const Frame& start) {
    const double radius = table().read(values).radius;
    for (const ObjectState& object : start.sceneObjects()) {
        if (const std::optional<Goal>& goal = object.body().goal; goal && radius >= goal->opening()) {
            return {{"radius", say("It cannot pass through {0}.", object.name)}};
        }
    }
    return {};
}

Prefab generate(const ParamValues& values, const Surroundings& /*around*/) {
    const BallParams ball = table().read(values);
    Prefab prefab;
    prefab.model.parts.push_back(
        {"Body",
         sphereMesh(ball.radius, 32, 16),
         {.name = "Ball", .roughness = 0.6, .texture = std::make_shared<const Image>(paintPanels(ball.color))}});
    prefab.body.ball = bodyOf(ball);
    prefab.startVelocity = ball.velocity;
    prefab.startSpin = ball.spin * fullTurn;
    return prefab;
}

std::vector<ParamPreset> presets() {
    std::vector<ParamPreset> all{
        {phrase("Size 7"), phrase("754 mm round and 600 g."), {{"radius", 0.12}, {"mass", 0.6}}},
        {phrase("Size 6"), phrase("723 mm round and 530 g."), {{"radius", 0.115}, {"mass", 0.53}}},
        {phrase("Size 5"), phrase("691 mm round and 480 g."), {{"radius", 0.11}, {"mass", 0.48}}}};
    for (const Rulebook& book : rulebooks()) {
        const BallClass& largest = book.balls.front();
        all.push_back({book.label,
                       phrase("The largest ball of this rulebook."),
                       {{"radius", rounded(largest.circumference.ideal / fullTurn, 1e-4)},
                        {"mass", rounded(largest.usualMass, 1e-3)},
                        {"restitution", P().restitution}}});
    }
    return all;
}

} // namespace

BallDef usualBall() {
    return bodyOf({});
}

const ObjectType& ballType() {
    static const ObjectType type{
        .key = "ball",
        .label = phrase("Ball"),
        .help = phrase("A basketball, thrown with the given velocity and spin when play starts."),
        .specs = table().specs(),
        .generate = generate,
        .load = [](const ParamValues&) { return Load{.texels = panelsWidth * panelsWidth / 2}; },
        .doubts = doubts,
        .usualHeight = 1.8,
        .presets = presets()};
    return type;
}

} // namespace hoophole
