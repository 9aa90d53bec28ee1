#include "core/generators/prop/prop.h"

#include "core/generators/prop/prop_model.h"
#include "core/params/table.h"

namespace hoophole {
namespace {

using P = PropParams;

constexpr double thinnestSide = 0.01;
constexpr double lightestMass = 0.001;
constexpr std::array<std::string_view, 5> tierNames{"cone", "tiny", "small", "car", "building"};

void declare(ParamTable<P>& table) {
    table.group("Prop");
    table.add(&P::tier, "tier", "Tier", {tierNames.begin(), tierNames.end()},
              "Gives the prop its look, and its size and mass unless those are set.");
    table.add(&P::size, "size", "Size", Unit::Metres, {0, largestProp}, {0, 5},
              "The prop's box, with sides of at least 1 cm. A zero takes the tier's size, or the model's proportion.");
    table.add(&P::tint, "tint", "Tint", "Multiplies the colour of its main paint.");

    table.group("Model");
    const auto noModel = [](const P& prop) { return prop.model.text.empty(); };
    const char* const reason = "The prop has no model.";
    table.add(
        &P::model, "model", "File", FileKind::Model,
        "An OBJ, FBX, glTF, STL, PLY or DAE file to show in place of the tier's look. It collides as its convex hull.");
    table.add(&P::modelUnit, "modelUnit", "Unit", {"auto", "m", "cm", "mm", "in", "ft"},
              "The length of one unit of the file. auto takes what the file states, or else metres.");
    table.unusedWhen(noModel, reason);
    table.add(&P::modelUp, "modelUp", "Up axis", {"auto", "y", "z"},
              "The axis that points up in the file. auto takes what the file states, or else Z for STL and PLY, and Y "
              "for OBJ.");
    table.unusedWhen(noModel, reason);

    table.group("Physics");
    table.add(&P::mass, "mass", "Mass", Unit::Kilograms, {0, 100000}, {0, 50},
              "0 takes the tier's mass from the world settings.");
    table.add(&P::friction, "friction", "Friction", Unit::None, {0, 2}, {0, 1},
              "Grip, multiplied by that of what it touches.");
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

double massOf(Tier tier, const WorldSettings& world) {
    const std::array masses{world.massCone, world.massTiny, world.massSmall, world.massCar, world.massBuilding};
    return masses[static_cast<std::size_t>(tier)];
}

PropBody bodyOf(const PropParams& prop, const Shape& shape, const WorldSettings& world) {
    return {.shape = shape,
            .mass = prop.mass > 0 ? std::max(prop.mass, lightestMass) : massOf(prop.tier, world),
            .surface = {.restitution = 0.75, .friction = prop.friction},
            .tier = prop.model.text.empty() ? tierNames[static_cast<std::size_t>(prop.tier)] : "model"};
}

Model generate(const ParamValues& values, const Surroundings& around) {
    const PropParams prop = table().read(values);
    Model plain = makeProp(prop, around.world);
    if (prop.model.text.empty()) {
        return plain;
    }
    Result<Model> fitted =
        around.assets.model(prop.model.text).and_then([&](const auto& source) { return fitModel(*source, prop); });
    if (!fitted) {
        plain.fault = Error{.cause = fitted.error().cause, .file = prop.model.text};
        return plain;
    }
    fitted->prop = bodyOf(prop, fitted->prop.value_or(PropBody{}).shape, around.world);
    return std::move(*fitted);
}

} // namespace

Model makeProp(const PropParams& prop, const WorldSettings& world) {
    const Vec3 size = glm::mix(glm::max(prop.size, thinnestSide), sizeOf(prop.tier), glm::equal(prop.size, Vec3(0)));
    const Shape shape = prop.tier == Tier::Cone
                            ? Shape(HullShape{std::make_shared<const Polytope>(Polytope::cone(size))})
                            : Shape(BoxShape{size});
    return {.parts = dressProp(prop.tier, size, prop.tint), .prop = bodyOf(prop, shape, world)};
}

const ObjectType& propType() {
    static const ObjectType type{.key = "prop",
                                 .label = "Prop",
                                 .help = "A cone, crate, car or building that a hole can swallow.",
                                 .specs = table().specs(),
                                 .generate = generate,
                                 .load = [](const ParamValues&) { return Load{.props = 1}; },
                                 .readsWorld = true,
                                 .usualHeight = sizeOf(PropParams{}.tier).y / 2,
                                 .presets = {{"Plank",
                                              "Long and thin, to bridge a hole.",
                                              {{"tier", "small"}, {"size", Vec3(3, 0.1, 0.5)}, {"mass", 0.0}}},
                                             {"Tower",
                                              "A tall building that topples.",
                                              {{"tier", "building"}, {"size", Vec3(3, 12, 3)}, {"mass", 0.0}}}}};
    return type;
}

} // namespace hoophole
