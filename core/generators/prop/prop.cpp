#include "core/generators/prop/prop.h"

#include "core/generators/prop/prop_model.h"
#include "core/params/table.h"

HOOPHOLE_TEXT_CONTEXT(Prop)

namespace hoophole {
namespace {

using P = PropParams;

constexpr double thinnestSide = 0.01;
constexpr double lightestMass = 0.001;

std::vector<Phrase> tierNames() {
    return {phrase("cone"), phrase("tiny"), phrase("small"), phrase("car"), phrase("building")};
}

void declare(ParamTable<P>& table) {
    table.group(phrase("Prop"));
    table.add(&P::tier, "tier", phrase("Tier"), tierNames(),
              phrase("Gives the prop its look, and its size and mass unless those are set."));
    table.add(
        &P::size, "size", phrase("Size"), Unit::Metres, {0, largestProp}, {0, 5},
        phrase(
            "The prop's box, with sides of at least 1 cm. A zero takes the tier's size, or the model's proportion."));
    table.add(&P::tint, "tint", phrase("Tint"), phrase("Multiplies the colour of its main paint."));

    table.group(phrase("Model"));
    const auto noModel = [](const P& prop) { return prop.model.text.empty(); };
    constexpr Phrase reason = phrase("The prop has no model.");
    table.add(&P::model, "model", phrase("File"), FileKind::Model,
              phrase("An OBJ, FBX, glTF, STL, PLY or DAE file to show in place of the tier's look. It collides as its "
                     "convex hull."));
    table.add(&P::modelUnit, "modelUnit", phrase("Unit"),
              {phrase("auto"), phrase("m"), phrase("cm"), phrase("mm"), phrase("in"), phrase("ft")},
              phrase("The length of one unit of the file. auto takes what the file states, or else metres."));
    table.unusedWhen(noModel, reason);
    table.add(
        &P::modelUp, "modelUp", phrase("Up axis"), {phrase("auto"), phrase("y"), phrase("z")},
        phrase("The axis that points up in the file. auto takes what the file states, or else Z for STL and PLY, and Y "
               "for OBJ."));
    table.unusedWhen(noModel, reason);

    table.group(phrase("Physics"));
    table.add(&P::mass, "mass", phrase("Mass"), Unit::Kilograms, {0, 100000}, {0, 50},
              phrase("0 takes the tier's mass from the world settings."));
    table.add(&P::friction, "friction", phrase("Friction"), Unit::None, {0, 2}, {0, 1},
              phrase("Grip, multiplied by that of what it touches."));
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

double massOf(Tier tier, const WorldParams& world) {
    const std::array masses{world.massCone, world.massTiny, world.massSmall, world.massCar, world.massBuilding};
    return masses[static_cast<std::size_t>(tier)];
}

PropDef bodyOf(const PropParams& prop, const Shape& shape, const WorldParams& world) {
    return {.shape = shape,
            .mass = prop.mass > 0 ? std::max(prop.mass, lightestMass) : massOf(prop.tier, world),
            .surface = {.restitution = 0.75, .friction = prop.friction}};
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const PropParams prop = table().read(values);
    Prefab prefab = makeProp(prop, around.world);
    if (prop.model.text.empty()) {
        return prefab;
    }
    prefab.tier = phrase("model");
    Result<FittedModel> fitted =
        around.assets.model(prop.model.text).and_then([&](const auto& source) { return fitModel(*source, prop); });
    if (!fitted) {
        prefab.fault = Error{.cause = fitted.error().cause, .file = prop.model.text};
        return prefab;
    }
    prefab.model.parts = std::move(fitted->parts);
    prefab.body.prop = bodyOf(prop, fitted->shape, around.world);
    prefab.warnings = std::move(fitted->warnings);
    return prefab;
}

} // namespace

Prefab makeProp(const PropParams& prop, const WorldParams& world) {
    const Vec3 size = glm::mix(glm::max(prop.size, thinnestSide), sizeOf(prop.tier), glm::equal(prop.size, Vec3(0)));
    const Shape shape = prop.tier == Tier::Cone
                            ? Shape(HullShape{std::make_shared<const Polytope>(Polytope::cone(size))})
                            : Shape(BoxShape{size});
    return {.model = {dressProp(prop.tier, size, prop.tint)},
            .body = {.prop = bodyOf(prop, shape, world)},
            .tier = tierNames()[static_cast<std::size_t>(prop.tier)]};
}

const ObjectType& propType() {
    static const ObjectType type{.key = "prop",
                                 .label = phrase("Prop"),
                                 .help = phrase("A cone, crate, car or building that a hole can swallow."),
                                 .specs = table().specs(),
                                 .generate = generate,
                                 .load = [](const ParamValues&) { return Load{.props = 1}; },
                                 .readsWorld = true,
                                 .usualHeight = sizeOf(PropParams{}.tier).y / 2,
                                 .presets = {{phrase("Plank"),
                                              phrase("Long and thin, to bridge a hole."),
                                              {{"tier", "small"}, {"size", Vec3(3, 0.1, 0.5)}, {"mass", 0.0}}},
                                             {phrase("Tower"),
                                              phrase("A tall building that topples."),
                                              {{"tier", "building"}, {"size", Vec3(3, 12, 3)}, {"mass", 0.0}}}}};
    return type;
}

} // namespace hoophole
