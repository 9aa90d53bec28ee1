#include "core/generators/city/city_looks.h"

#include "core/generators/prop/prop.h"
#include "core/prefab/assets.h"
#include "core/prefab/surroundings.h"

namespace hoophole {
namespace {

std::shared_ptr<const Prefab> makeLook(Tier tier, ParamSettings settings, const Surroundings& around) {
    settings.emplace_back("tier", tierNames()[static_cast<std::size_t>(tier)].english);
    return std::make_shared<const Prefab>(Recipe::of(propType(), settings).generate(around));
}

Tier tierFor(double length) {
    if (length < 1.5) {
        return length < 0.5 ? Tier::Tiny : Tier::Small;
    }
    return length < 4.5 ? Tier::Car : Tier::Building;
}

} // namespace

std::array<Looks, 5> tierLooks(const Surroundings& around) {
    std::array<Looks, 5> looks;
    for (const Tier tier : {Tier::Cone, Tier::Tiny, Tier::Small, Tier::Car, Tier::Building}) {
        looks[static_cast<std::size_t>(tier)].push_back(makeLook(tier, {}, around));
    }
    const auto add = [&](Tier tier, double height, const Color& paint) {
        looks[static_cast<std::size_t>(tier)].push_back(
            makeLook(tier, {{"size", up * height}, {"style", "painted"}, {"tint", paint}}, around));
    };
    for (const Color& paint : {Color{0.85, 0.2, 0.18}, {0.97, 0.78, 0.2}, {0.92, 0.93, 0.95}, {0.2, 0.62, 0.52}}) {
        add(Tier::Car, 0, paint);
    }
    add(Tier::Building, 5, {0.8, 0.47, 0.38});
    add(Tier::Building, 6.5, {0.62, 0.74, 0.82});
    add(Tier::Building, 3.5, {0.95, 0.82, 0.5});
    add(Tier::Building, 9.5, {0.78, 0.8, 0.84});
    add(Tier::Building, 5, {0.7, 0.8, 0.68});
    return looks;
}

std::shared_ptr<const Prefab> lookOf(const ListedModel& model, const Surroundings& around) {
    Vec3 size = model.size;
    if (const Assets::Answer source = around.assets.model(model.file.text); source && model.length > 0) {
        Bounds bounds;
        for (const Part& part : (*source)->parts) {
            bounds.include(part.mesh.bounds());
        }
        const Vec3 own = bounds.size();
        size[own.x >= std::max(own.y, own.z) ? 0 : own.y >= own.z ? 1 : 2] = model.length;
    }
    const ParamSettings settings{{"model", model.file}, {"size", size}, {"mass", model.mass}};
    std::shared_ptr<const Prefab> look = makeLook(Tier::Small, settings, around);
    const Vec3 fitted = look->bounds().size();
    const Tier tier = tierFor(std::max({fitted.x, fitted.y, fitted.z}));
    return tier == Tier::Small || look->fault ? look : makeLook(tier, settings, around);
}

} // namespace hoophole
