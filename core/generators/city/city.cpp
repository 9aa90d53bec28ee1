#include "core/generators/city/city.h"

#include "core/generators/city/city_layout.h"
#include "core/generators/city/city_looks.h"
#include "core/generators/ground/streets.h"
#include "core/params/table.h"
#include "core/prefab/surroundings.h"
#include "core/sim/math/footprint.h"
#include <set>

HOOPHOLE_TEXT_CONTEXT(City)

namespace hoophole {
namespace {

struct CityParams {
    int count = 200;
    double size = 50;
    int seed = 1;
    Points removed;
    bool followGround = true;
    bool clearLanes = true;
    double streetSpacing = 15;
    double streetWidth = 4;
    double coneWeight = 28;
    double tinyWeight = 28;
    double smallWeight = 25;
    double carWeight = 11;
    double buildingWeight = 8;
    ModelList models;
    double modelShare = 1;
};

using P = CityParams;

void declare(ParamTable<P>& table) {
    table.group(phrase("City"));
    table.add(&P::count, "count", phrase("Count"), Unit::None, {0, 200000}, {0, 2000},
              phrase("How many props to scatter. At most four fit on each square metre."));
    table.add(&P::size, "size", phrase("Size"), Unit::Metres, {1, 2000}, {10, 200},
              phrase("Length of the square's side."));
    table.add(&P::seed, "seed", phrase("Seed"), Unit::None, {0, 2147483647}, {0, 100},
              phrase("The same seed gives the same city on every machine."));
    table.add(&P::removed, "removed", phrase("Removed props"), Unit::Metres, {-furthestPlace, furthestPlace}, {},
              phrase("Points as x, z in the city's own frame. The prop that would be centred on each is left out. "
                     "Detaching or deleting one in the viewport adds its point."));

    table.group(phrase("Streets"));
    table.add(&P::followGround, "followGround", phrase("Follow ground"),
              phrase("It takes the streets of the largest ground under its origin, lines up with them, and stays on "
                     "that ground."));
    table.add(
        &P::clearLanes, "clearLanes", phrase("Clear lanes"),
        phrase(
            "Only a few cars stand on the streets, on one side. The rest stays on the blocks while they have room."));
    constexpr Phrase follows = phrase("The city takes its ground's streets.");
    table.add(
        &P::streetSpacing, "streetSpacing", phrase("Spacing"), Unit::Metres, {0, 500}, {0, 40},
        phrase("Distance between the streets that cars park on, two of which cross at the city's origin. Give it the "
               "ground's. 0 for no streets."));
    table.unusedWhen([](const P& city) { return city.followGround; }, follows);
    table.add(&P::streetWidth, "streetWidth", phrase("Width"), Unit::Metres, {0.1, 100}, {1, 10},
              phrase("Width of a street. Give it the ground's."));
    table.unusedWhen([](const P& city) { return city.followGround || city.streetSpacing == 0; },
                     phrase("The city has no streets of its own."));

    table.group(phrase("Your models"));
    table.add(&P::models, "models", phrase("Models"),
              phrase("Your own models, each with a weight that says how common it is. A size is the longest side, or "
                     "three as a prop's. Without a mass, it takes that of the tier that is nearest in size."));
    table.add(&P::modelShare, "modelShare", phrase("Share"), Unit::None, {0, 1}, {0, 1},
              phrase("The share of the props that are your models. The rest are the mix below."));
    table.unusedWhen([](const P& city) { return city.models.empty(); }, phrase("The city has no models."));

    table.group(phrase("Mix"));
    const auto addWeight = [&](double P::* member, const char* key, Phrase label) {
        table.add(member, key, label, Unit::None, {0, 1000}, {0, 100},
                  phrase("How common this tier is against the others. One that runs out of room gives way to crates."));
        table.unusedWhen([](const P& city) { return !city.models.empty() && city.modelShare == 1; },
                         phrase("All of the props are your models."));
    };
    addWeight(&P::coneWeight, "coneWeight", phrase("Cones"));
    addWeight(&P::tinyWeight, "tinyWeight", phrase("Tiny crates"));
    addWeight(&P::smallWeight, "smallWeight", phrase("Small crates"));
    addWeight(&P::carWeight, "carWeight", phrase("Cars"));
    addWeight(&P::buildingWeight, "buildingWeight", phrase("Buildings"));
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

/// A ground that is higher than this over a city would have its props inside it.
constexpr double sameLevel = 0.01;

Site survey(const ParamValues& values, const Pose& pose, const Site& scene) {
    const CityParams city = table().read(values);
    Site site;
    for (const Plot& plot : city.followGround ? std::span(scene.plots) : std::span<const Plot>()) {
        if (plot.holds(pose.position) && std::abs(plot.pose.position.y - pose.position.y) < 0.25 &&
            (site.plots.empty() || plot.area() > site.plots[0].area())) {
            site.plots = {plot};
        }
    }
    for (const Plot& plot : city.followGround ? std::span(scene.plots) : std::span<const Plot>()) {
        if (plot.pose.position.y > pose.position.y + sameLevel && (site.plots.empty() || plot != site.plots[0])) {
            site.clearAreas.push_back(plot.outline());
        }
    }
    std::ranges::copy_if(scene.clearAreas, std::back_inserter(site.clearAreas), [&](const Points& area) {
        return proximityTo(area, plan(pose.position)).distance < city.size;
    });
    return site;
}

/// Gives the plan its rectangle and streets. Returns where the rectangle lies in the city's frame.
Pose fitToGround(CityPlan& layout, const CityParams& city, const Site& site) {
    const bool follows = !site.plots.empty();
    const Plot ground = follows ? site.plots.front() : Plot{{}, Vec2(city.size), city.streetSpacing, city.streetWidth};
    const Vec2 origin = plan(ground.pose.toLocal(Vec3(0)));
    const Vec2 min = glm::max(origin - city.size / 2, -ground.size / 2.0);
    const Vec2 max = glm::min(origin + city.size / 2, ground.size / 2.0);
    const Vec2 centre = (min + max) / 2.0;
    layout.size = glm::max(max - min, 0.5);
    layout.streetWidth = ground.streetWidth;
    for (const int axis : {0, 1}) {
        for (const double line : StreetGrid{ground.size, ground.streetSpacing, ground.streetWidth}.centreLines(axis)) {
            if (2 * std::abs(line - centre[axis]) < layout.size[axis] + ground.streetWidth) {
                layout.streets[static_cast<std::size_t>(axis)].push_back(line - centre[axis]);
            }
        }
    }
    return ground.pose * Pose{atHeight(centre, 0)};
}

void leaveOut(std::vector<Member>& members, const Points& removed) {
    const auto centimetresOf = [](const Vec2& point) {
        return std::pair(std::llround(point.x * 100), std::llround(point.y * 100));
    };
    std::set<std::pair<long long, long long>> gone;
    for (const Vec2& point : removed) {
        for (const Vec2& slack : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
            gone.insert(centimetresOf(point + slack * 0.004));
        }
    }
    std::erase_if(members,
                  [&](const Member& member) { return gone.contains(centimetresOf(plan(member.pose.position))); });
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const CityParams city = table().read(values);
    CityPlan layout{
        .clearLanes = city.clearLanes,
        .count = city.count,
        .seed = city.seed,
        .weights = {city.coneWeight, city.tinyWeight, city.smallWeight, city.carWeight, city.buildingWeight},
        .modelShare = city.modelShare};
    const Pose frame = fitToGround(layout, city, around.site);
    layout.clearAreas = around.site.seenFrom(frame).clearAreas;

    Prefab prefab;
    Looks models;
    for (const ListedModel& model : city.models) {
        const Prefab& look = *models.emplace_back(lookOf(model, around));
        layout.models.push_back({plan(look.bounds().size()), model.weight, model.onStreet});
        prefab.fault = prefab.fault ? prefab.fault : look.fault;
        std::ranges::copy(look.warnings, std::back_inserter(prefab.warnings));
    }
    const std::array<Looks, 5> looks = tierLooks(around);
    for (const Placement& place : layOutCity(layout)) {
        const Looks& choices = looks[static_cast<std::size_t>(place.tier)];
        const std::shared_ptr<const Prefab>& look =
            place.model ? models[*place.model] : choices[prefab.members.size() % choices.size()];
        const Pose pose{atHeight(place.position, -look->bounds().min.y), place.orientation};
        prefab.members.push_back({look, around.site.plots.empty() ? pose : frame * pose});
    }
    if (std::ssize(prefab.members) < city.count) {
        prefab.warnings.push_back(
            say("only {0} of its {1} props fit; make it larger", prefab.members.size(), city.count));
    }
    if (city.followGround && around.site.plots.empty()) {
        prefab.warnings.push_back(say("there is no ground under it to follow"));
    }
    const std::size_t placed = prefab.members.size();
    leaveOut(prefab.members, city.removed);
    if (const std::size_t gone = placed - prefab.members.size(); gone < city.removed.size()) {
        prefab.warnings.push_back(
            say("{0} of its removed props are no longer where they were removed", city.removed.size() - gone));
    }
    return prefab;
}

} // namespace

const ObjectType& cityType() {
    static const ObjectType type{
        .key = "city",
        .label = phrase("City"),
        .help = phrase(
            "Buildings, cars, crates and cones, or your own models, scattered from a seed for holes to swallow."),
        .specs = table().specs(),
        .generate = generate,
        .load = [](const ParamValues& values) { return Load{.props = table().read(values).count}; },
        .survey = survey,
        .staysLevel = true,
        .readsWorld = true,
        .hasMembers = true,
        .lengths = {{"size"}},
        .presets = {{phrase("Village"), phrase("A few blocks."), {{"count", 200}, {"size", 50.0}}},
                    {phrase("Town"), phrase("Enough for a game of some minutes."), {{"count", 1400}, {"size", 86.0}}},
                    {phrase("Metropolis"),
                     phrase("10,000 props. It needs a ground of 240 m."),
                     {{"count", 10000}, {"size", 236.0}}}}};
    return type;
}

} // namespace hoophole
