#include "core/generators/prop/prop.h"

#include "core/params/table.h"

namespace hoophole {
namespace {

using P = PropParams;

constexpr double thinnestSide = 0.01;
constexpr double lightestMass = 0.001;

void declare(ParamTable<P>& table) {
    table.group("Prop");
    table.add(&P::tier, "tier", "Tier", {"cone", "tiny", "small", "car", "building"},
              "Gives the prop its look, and its size and mass unless those are set.");
    table.add(&P::size, "size", "Size", Unit::Metres, {0, 200}, {0, 5},
              "The prop's box, with sides of at least 1 cm. A zero takes the tier's size.");
    table.add(&P::tint, "tint", "Tint", "Multiplies the colour of its main paint.");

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

Model generate(const ParamValues& values, const WorldSettings& world) {
    return makeProp(table().read(values), world);
}

} // namespace

Model makeProp(const PropParams& prop, const WorldSettings& world) {
    const Vec3 size = glm::mix(glm::max(prop.size, thinnestSide), sizeOf(prop.tier), glm::equal(prop.size, Vec3(0)));
    Model model{.parts = dressProp(prop.tier, size, prop.tint)};
    model.prop = PropBody{.shape = prop.tier == Tier::Cone
                                       ? Shape(HullShape{std::make_shared<const Polytope>(Polytope::cone(size))})
                                       : Shape(BoxShape{size}),
                          .mass = prop.mass > 0 ? std::max(prop.mass, lightestMass) : massOf(prop.tier, world),
                          .surface = {.restitution = 0.75, .friction = prop.friction}};
    return model;
}

const ObjectType& propType() {
    static const ObjectType type{.key = "prop",
                                 .label = "Prop",
                                 .help = "A cone, crate, car or building that a hole can swallow.",
                                 .specs = table().specs(),
                                 .generate = generate,
                                 .readsWorld = true,
                                 .usualHeight = sizeOf(PropParams{}.tier).y / 2};
    return type;
}

} // namespace hoophole
