#include "core/generators/ball/ball.h"

#include "core/generators/ball/ball_look.h"
#include "core/mesh/rounding.h"
#include "core/params/table.h"
#include "core/prefab/surroundings.h"
#include "core/rules/rulebook.h"
#include "core/stage/frame.h"

HOOPHOLE_TEXT_CONTEXT(Ball)

namespace hoophole {
namespace {

struct BallParams {
    double radius = 0.12;
    double mass = 0.6;
    Color color{0.86, 0.39, 0.12};
    double metalness = 0;
    double roughness = 0.6;
    double pebbling = 0;
    double channelDepth = 0;
    Vec3 velocity{0};
    Vec3 spin{0};
    double launchDelay = 0;
    double restitution = 0.88;
    double friction = 0.75;
    double rollingResistance = 0.02;
    int layer = 0;
    double dragCoefficient = 0.5;
    double liftCoefficient = 0.6;

    [[nodiscard]] BallLook look() const { return {radius, color, metalness, roughness, pebbling, channelDepth}; }
};

using P = BallParams;

void declare(ParamTable<P>& table) {
    table.group(phrase("Ball"));
    table.add(&P::radius, "radius", phrase("Radius"), Unit::Metres, {0.01, 3}, {0.05, 0.3},
              phrase("Radius of the ball."));
    table.add(&P::mass, "mass", phrase("Mass"), Unit::Kilograms, {0.01, 1000}, {0.1, 2},
              phrase("Mass of the ball, all of it in a thin shell."));
    table.add(&P::color, "color", phrase("Colour"), phrase("Colour of the panels between the seams."));
    table.add(&P::metalness, "metalness", phrase("Metalness"), Unit::None, {0, 1}, {0, 1},
              phrase("0 is rubber or leather, and 1 is bare metal."));
    table.add(&P::roughness, "roughness", phrase("Roughness"), Unit::None, {0, 1}, {0, 1},
              phrase("0 is a mirror finish, and 1 is matt."));
    table.add(&P::pebbling, "pebbling", phrase("Pebbling"), Unit::None, {0, 2}, {0, 1.5},
              phrase("Strength of the grain on the panels. 0 is smooth."));
    table.add(&P::channelDepth, "channelDepth", phrase("Channel depth"), Unit::Metres, {0, 0.1}, {0, 0.004},
              phrase("How deep the seams look. They are in the normal map."));

    table.group(phrase("Throw"));
    table.add(&P::velocity, "velocity", phrase("Velocity"), Unit::MetresPerSecond, {-fastestThrow, fastestThrow},
              {-10, 10}, phrase("Velocity at the throw, in the parent's axes, or in the world's if it has no parent."));
    table.lastRow().isPlacement = true;
    table.add(&P::spin, "spin", phrase("Spin"), Unit::TurnsPerSecond, {-50, 50}, {-5, 5},
              phrase("Turns a second at the throw, about the same axes as the velocity."));
    table.lastRow().isPlacement = true;
    table.add(&P::launchDelay, "launchDelay", phrase("Launch delay"), Unit::Seconds, {0, 3600}, {0, 10},
              phrase("The ball waits in its place for this long, touching nothing, and is then thrown."));
    table.lastRow().isPlacement = true;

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

BallDef bodyOf(const BallParams& ball) {
    return {.radius = ball.radius,
            .mass = ball.mass,
            .surface = {ball.restitution, ball.friction},
            .dragCoefficient = ball.dragCoefficient,
            .liftCoefficient = ball.liftCoefficient,
            .rollingResistance = ball.rollingResistance,
            .layer = ball.layer};
}

std::vector<ParamWarning> paramWarnings(const ParamValues& values, const Frame& start) {
    const double radius = table().read(values).radius;
    for (const ObjectState& object : start.sceneObjects()) {
        if (const std::optional<Goal>& goal = object.body().goal; goal && radius >= goal->opening()) {
            return {{"radius", say("It cannot pass through {0}.", object.name)}};
        }
    }
    return {};
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const BallParams ball = table().read(values);
    Prefab prefab;
    prefab.model.parts.push_back(dressBall(ball.look(), around.detail, around.bitmaps));
    prefab.body.ball = bodyOf(ball);
    prefab.startVelocity = ball.velocity;
    prefab.startSpin = ball.spin * fullTurn;
    prefab.launchDelay = ball.launchDelay;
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
    for (ParamPreset& size : all) {
        size.section = ParamPreset::Section::Rulebook;
    }
    all.push_back({phrase("Pebbled"),
                   phrase("A grained cover with deep channels."),
                   {{"pebbling", 1.0}, {"channelDepth", 0.0018}, {"roughness", 0.55}}});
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
        .load = [](const ParamValues& values) { return Load{.texels = table().read(values).look().texels()}; },
        .paramWarnings = paramWarnings,
        .usualHeight = 1.8,
        .lengths = {{"radius"}},
        .presets = presets()};
    return type;
}

} // namespace hoophole
