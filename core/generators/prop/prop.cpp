#include "core/generators/prop/prop.h"

#include "core/collision/convex_hull.h"
#include "core/collision/mass_properties.h"
#include "core/generators/prop/prop_model.h"
#include "core/generators/prop/prop_shapes.h"
#include "core/mesh/primitives.h"
#include "core/mesh/simplify.h"
#include "core/params/table.h"
#include "core/prefab/surroundings.h"
#include "core/sim/math/required.h"

HOOPHOLE_TEXT_CONTEXT(Prop)

namespace hoophole {
namespace {

using P = PropParams;

constexpr double thinnestSide = 0.01;
constexpr double lightestMass = 0.001;

void declare(ParamTable<P>& table) {
    table.group(phrase("Prop"));
    table.add(&P::tier, "tier", phrase("Tier"), tierNames(),
              phrase("Gives the prop its look, and its size and mass unless those are set."));
    table.add(
        &P::size, "size", phrase("Size"), Unit::Metres, {0, largestProp}, {0, 5},
        phrase(
            "The prop's box, with sides of at least 1 cm. A zero takes the tier's size, or the model's proportion."));
    table.add(&P::tint, "tint", phrase("Tint"), phrase("Multiplies the colour of its main paint."));
    table.add(&P::style, "style", phrase("Style"), {phrase("tinted"), phrase("painted"), phrase("block")},
              phrase("tinted: the tier's look. painted: the same, with the tint in place of its main paint. block: a "
                     "plain box in the tint's colour."));
    table.unusedWhen([](const P& prop) { return !prop.model.text.empty(); }, phrase("The prop has a model."));
    table.add(&P::fixed, "fixed", phrase("Fixed"),
              phrase("It is a wall: it stops balls and props, and nothing moves or swallows it."));
    table.add(&P::stopsHoles, "stopsHoles", phrase("Stops holes"),
              phrase("Holes slide along it, and cannot pass under it."));
    table.unusedWhen([](const P& prop) { return !prop.fixed; }, phrase("Only a fixed prop can stop holes."));

    table.group(phrase("Model"));
    const auto noModel = [](const P& prop) { return prop.model.text.empty(); };
    constexpr Phrase reason = phrase("The prop has no model.");
    table.add(&P::model, "model", phrase("File"), FileKind::Model,
              phrase("An OBJ, FBX, glTF, STL, PLY or DAE file to show in place of the tier's look."));
    table.add(&P::modelUnit, "modelUnit", phrase("Unit"),
              {phrase("auto"), phrase("m"), phrase("cm"), phrase("mm"), phrase("in"), phrase("ft")},
              phrase("The length of one unit of the file. auto takes what the file states, or else metres."));
    table.unusedWhen(noModel, reason);
    table.add(
        &P::modelUp, "modelUp", phrase("Up axis"), {phrase("auto"), phrase("y"), phrase("z")},
        phrase("The axis that points up in the file. auto takes what the file states, or else Z for STL and PLY, and Y "
               "for OBJ."));
    table.unusedWhen(noModel, reason);
    table.add(&P::modelPivot, "modelPivot", phrase("Pivot"), {phrase("centre"), phrase("file")},
              phrase("The prop's origin is the centre of its box, or the origin of its file."));
    table.unusedWhen(noModel, reason);

    table.group(phrase("Physics"));
    constexpr Phrase neverMoves = phrase("A fixed prop never moves.");
    const auto isFixed = [](const P& prop) { return prop.fixed; };
    table.add(&P::mass, "mass", phrase("Mass"), Unit::Kilograms, {0, heaviestProp}, {0, 50},
              phrase("0 takes the tier's mass from the world settings."));
    table.unusedWhen(isFixed, neverMoves);
    table.add(&P::friction, "friction", phrase("Friction"), Unit::None, {0, 2}, {0, 1},
              phrase("Grip, multiplied by that of what it touches."));
    table.add(&P::collider, "collider", phrase("Collider"), {phrase("box"), phrase("hull"), phrase("compound")},
              phrase("What it collides as: its box, its convex hull, or convex pieces that follow its shape."));
    table.unusedWhen(
        [](const P& prop) {
            return prop.model.text.empty() &&
                   (prop.style == PropStyle::Block || (prop.tier != Tier::Cone && prop.tier != Tier::Car));
        },
        phrase("A crate or a building is a box either way."));
    table.add(&P::autoCenterOfMass, "autoCenterOfMass", phrase("Automatic centre"),
              phrase("The centre of mass is that of the collider, as a solid of even density."));
    table.unusedWhen(isFixed, neverMoves);
    table.add(&P::centerOfMass, "centerOfMass", phrase("Centre of mass"), Unit::Metres, {-largestProp, largestProp},
              {-2, 2}, phrase("From the centre of the prop's box, along its own axes. It is kept within the box."));
    table.unusedWhen([](const P& prop) { return prop.autoCenterOfMass || prop.fixed; },
                     phrase("The centre of mass is automatic."));
    table.add(&P::inertia, "inertia", phrase("Inertia"), Unit::KilogramSquareMetres, {0, 1e9}, {0, 100},
              phrase("Moments of inertia about the prop's own axes. A zero takes the collider's, and each is at least "
                     "1% of that."));
    table.unusedWhen(isFixed, neverMoves);
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

/// Far less than this, and any touch would spin it faster than a step can follow.
constexpr double leastInertiaShare = 0.01;

Shape colliderOf(const Shape& trueShape, ColliderChoice choice, bool keepsPivot) {
    if (choice == ColliderChoice::Box) {
        const Bounds box = boundsOf(trueShape);
        if (keepsPivot) { // A box shape is about the origin.
            return HullShape{std::make_shared<const Polytope>(Polytope::box(box.size()).transformed({box.centre()}))};
        }
        return BoxShape{box.size()};
    }
    if (choice == ColliderChoice::Hull && std::holds_alternative<CompoundShape>(trueShape)) {
        return HullShape{std::make_shared<const Polytope>(convexHull(cornersOf(trueShape)))};
    }
    return trueShape;
}

PropDef bodyOf(const PropParams& prop, const Shape& trueShape, const WorldParams& world) {
    const Shape shape =
        colliderOf(trueShape, prop.collider, prop.modelPivot == ModelPivot::File && !prop.model.text.empty());
    const double mass =
        prop.mass > 0 ? std::max(prop.mass, lightestMass) : world.masses()[static_cast<std::size_t>(prop.tier)];
    const MassProperties natural = massPropertiesOf(shape, mass);
    const Bounds box = boundsOf(shape);
    return {.shape = shape,
            .mass = mass,
            .surface = {.restitution = 0.75, .friction = prop.friction},
            .inertia = glm::mix(glm::max(prop.inertia, natural.inertia * leastInertiaShare), natural.inertia,
                                glm::equal(prop.inertia, Vec3(0))),
            .inertiaAxes = prop.inertia == Vec3(0) ? natural.axes : Quat(1, 0, 0, 0),
            .centreOfMass =
                prop.autoCenterOfMass
                    ? natural.centre
                    : glm::clamp(prop.centerOfMass + (prop.modelPivot == ModelPivot::File ? box.centre() : Vec3(0)),
                                 box.min, box.max)};
}

/// With the look of its tier, whatever its model.
Prefab makeTierProp(const PropParams& prop, const WorldParams& world, Detail detail) {
    const Vec3 size = glm::mix(glm::max(prop.size, thinnestSide), sizeOf(prop.tier), glm::equal(prop.size, Vec3(0)));
    Prefab prefab{.tier = tierNames()[static_cast<std::size_t>(prop.tier)]};
    if (prop.style == PropStyle::Block) {
        prefab.model.parts.push_back({"Body", boxMesh(size), {.name = "Block", .roughness = 0.85}});
        prefab.model.layOutPlainParts();
    } else {
        prefab.model = dressProp(prop.tier, size, prop.tint, detail);
    }
    if (prop.style != PropStyle::Tinted) {
        prefab.model.parts.front().material.color = prop.tint;
    }
    prefab.body.prop = bodyOf(prop, prop.style == PropStyle::Block ? BoxShape{size} : shapeOf(prop.tier, size), world);
    return prefab;
}

Prefab makeLooseProp(const PropParams& prop, const Surroundings& around) {
    Prefab prefab = makeTierProp(prop, around.world, around.detail);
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
    for (Part& part : around.detail.keeps(0) ? std::span<Part>() : prefab.model.parts) {
        part.mesh = simplified(part.mesh, std::ldexp(1.0, -around.detail.level));
    }
    prefab.body.prop = bodyOf(prop, fitted->shape, around.world);
    prefab.warnings = std::move(fitted->warnings);
    return prefab;
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const PropParams prop = table().read(values);
    Prefab prefab = makeLooseProp(prop, around);
    const PropDef body = required(prefab.body.prop);
    prefab.automatic = {{"size", boundsOf(body.shape).size()}, {"mass", body.mass}, {"inertia", body.inertia}};
    if (prop.fixed) {
        prefab.body = {
            .colliders = {
                {.role = Role::Wall, .shape = body.shape, .surface = body.surface, .stopsHoles = prop.stopsHoles}}};
        prefab.model.parts.front().role = Role::Wall;
        prefab.keepsClear = true;
    }
    return prefab;
}

} // namespace

std::vector<Phrase> tierNames() {
    return {phrase("cone"), phrase("tiny"), phrase("small"), phrase("car"), phrase("building")};
}

ParamSettings wallSettings(const Vec3& size) {
    return {
        {"style", "block"}, {"size", size}, {"tint", Color{0.72, 0.7, 0.66}}, {"fixed", true}, {"stopsHoles", true}};
}

const ObjectType& propType() {
    static const ObjectType type{
        .key = "prop",
        .label = phrase("Prop"),
        .help = phrase("A cone, crate, car or building that a hole can swallow."),
        .specs = table().specs(),
        .generate = generate,
        .load = [](const ParamValues&) { return Load{.props = 1}; },
        .readsWorld = true,
        .usualHeight = sizeOf(PropParams{}.tier).y / 2,
        .stands = true,
        .lengths = {{"size"}},
        .presets = {
            {phrase("Wall"), phrase("A fixed block that stops balls, props and holes."), wallSettings(usualWallSize)},
            {phrase("Plank"),
             phrase("Long and thin, to bridge a hole."),
             {{"tier", "small"}, {"size", Vec3(3, 0.1, 0.5)}, {"mass", 0.0}}},
            {phrase("Tower"),
             phrase("A tall building that topples."),
             {{"tier", "building"}, {"size", Vec3(3, 12, 3)}, {"mass", 0.0}}}}};
    return type;
}

} // namespace hoophole
