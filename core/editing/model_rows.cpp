#include "core/editing/model_rows.h"

#include "core/editing/arranging.h"
#include "core/editing/floor_space.h"
#include "core/editing/grouping.h"
#include "core/generators/prop/prop.h"
#include "core/mesh/rounding.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr std::size_t modelsInARow = 10;
constexpr double gap = 0.5;
/// The rows are moved along Z by up to this many gaps, to find room.
constexpr int furthestShift = 40;

double logVolumeOf(const Vec3& size) {
    return std::log(size.x * size.y * size.z);
}

/// The box of each model, standing at height 0. Together they are centred on the origin.
std::vector<Bounds> boxesInRows(std::span<const MeasuredModel> models) {
    std::vector<Bounds> boxes;
    Bounds whole;
    Vec3 corner(0);
    for (const MeasuredModel& model : models) {
        if (!boxes.empty() && boxes.size() % modelsInARow == 0) {
            corner = {0, 0, whole.min.z - gap};
        }
        const Vec3 least = corner - Vec3(0, 0, model.size.z); // Their fronts are in line.
        whole.include(boxes.emplace_back(Bounds{least, least + model.size}));
        corner.x += model.size.x + gap;
    }
    const Vec3 middle = atHeight(plan(whole.centre()), 0);
    for (Bounds& box : boxes) {
        box = {box.min - middle, box.max - middle};
    }
    return boxes;
}

/// The boxes about `focus`, each set down on its ground.
std::vector<Bounds> setDown(std::vector<Bounds> boxes, const GroundFinder& grounds, const Vec3& focus) {
    for (Bounds& box : boxes) {
        const Vec2 spot = rounded(plan(focus + box.centre()), 0.01);
        const Vec3 shift = atHeight(spot - plan(box.centre()), floorAt(grounds, atHeight(spot, focus.y + box.max.y)));
        box = {box.min + shift, box.max + shift};
    }
    return boxes;
}

/// At the nearest place along Z where they touch nothing, or else at `focus` itself.
std::vector<Bounds> findRoom(const std::vector<Bounds>& boxes, const Frame& start, const Vec3& focus) {
    std::vector<Bounds> taken;
    for (const ObjectState& object : start.objects) {
        if (takesFloorSpace(object.body())) {
            taken.push_back(solidBoundsOf(object).grown(gap / 2));
        }
    }
    const auto isFree = [&](const Bounds& box) {
        return std::ranges::none_of(taken, [&](const Bounds& other) { return box.overlaps(other); });
    };
    const GroundFinder grounds(start);
    for (int shift = 0; shift <= furthestShift; ++shift) {
        for (const double side : {1.0, -1.0}) {
            const Vec3 place = focus + Vec3(0, 0, side * shift * gap);
            if (std::vector<Bounds> placed = setDown(boxes, grounds, place);
                grounds.below(place) == grounds.below(focus) && std::ranges::all_of(placed, isFree)) {
                return placed;
            }
        }
    }
    return setDown(boxes, grounds, focus);
}

} // namespace

double massForSize(const Vec3& size, const WorldParams& world) {
    const double volume = logVolumeOf(size);
    const auto volumeOf = [](std::size_t tier) { return logVolumeOf(sizeOf(static_cast<Tier>(tier))); };
    auto lower = static_cast<std::size_t>(Tier::Tiny);
    while (lower < static_cast<std::size_t>(Tier::Car) && volume > volumeOf(lower + 1)) {
        ++lower;
    }
    // A straight line between two tiers on logarithmic axes, which goes on past the first tier and the last.
    const double share = (volume - volumeOf(lower)) / (volumeOf(lower + 1) - volumeOf(lower));
    const std::array masses = world.masses();
    const double mass =
        std::clamp(masses[lower] * std::pow(masses[lower + 1] / masses[lower], share), 0.01, heaviestProp);
    return rounded(mass, std::pow(10, std::floor(std::log10(mass)) - 1));
}

Result<std::vector<ObjectId>> addModelRows(Scene& scene, const Frame& start, std::span<const MeasuredModel> models,
                                           const Vec3& focus) {
    const Vec2 middle = rounded(glm::clamp(plan(focus), -furthestPlace / 2, furthestPlace / 2), 0.1);
    const std::vector<Bounds> boxes = findRoom(boxesInRows(models), start, atHeight(middle, focus.y));
    const WorldParams world = readWorld(scene.world());
    std::vector<ObjectId> ids;
    const auto add = [&](const MeasuredModel& model) {
        const ParamSettings settings{{"model", model.file},
                                     {"mass", massForSize(model.size, world)},
                                     {"position", rounded(boxes[ids.size()].centre(), 1e-9)}};
        return addNew(scene, propType(), propType().label.english, settings).map([&](ObjectId id) {
            std::ignore = scene.rename(id, scene.freeName(model.name));
            ids.push_back(id);
        });
    };
    return tryEach(models, add).map([&] { return ids; });
}

} // namespace hoophole
