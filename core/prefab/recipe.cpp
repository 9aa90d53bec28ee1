#include "core/prefab/recipe.h"

#include "core/prefab/prefab.h"
#include "core/prefab/surroundings.h"
#include "core/sim/math/overloaded.h"

namespace hoophole {
namespace {

std::size_t mixed(std::size_t hash, double number) {
    return hash * 31 + std::hash<double>()(number);
}

} // namespace

Recipe Recipe::of(const ObjectType& type, const ParamSettings& settings) {
    Recipe recipe{&type, defaultsOf(type.specs)};
    for (const auto& [key, value] : settings) {
        recipe.params[findParam(type.specs, key).value()] = value;
    }
    return recipe;
}

Prefab Recipe::generate(const Surroundings& base) const {
    Prefab prefab = type->generate(params, {base.world, stance, base.assets, base.bitmaps, base.detail, site});
    prefab.detail = base.detail;
    prefab.recipe = std::make_shared<const Recipe>(*this);
    return prefab;
}

std::size_t hashOf(const ParamValues& params) {
    std::size_t hash = 0;
    for (const ParamValue& value : params) {
        hash = std::visit(
            Overloaded{[&](double number) { return mixed(hash, number); },
                       [&](int whole) { return mixed(hash, whole); },
                       [&](const Vec3& vector) { return mixed(mixed(mixed(hash, vector.x), vector.y), vector.z); },
                       [&](const Color& color) { return mixed(mixed(mixed(hash, color.r), color.g), color.b); },
                       [&](const FilePath& path) { return hash * 31 + std::hash<std::string>()(path.text); },
                       [&](const Points& points) {
                           return points.empty() ? hash : mixed(mixed(hash, points[0].x), points[0].y);
                       },
                       [&](const auto& /*other*/) { return hash; }},
            value);
    }
    return hash;
}

} // namespace hoophole
