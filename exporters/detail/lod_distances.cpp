#include "exporters/detail/lod_distances.h"

#include <cmath>

namespace hoophole {

std::vector<double> lodDistancesOf(const ObjectState& object, std::size_t levels) {
    const std::optional<Goal>& goal = object.body().goal; // A hoop's finest detail is in its net.
    const double size = goal ? 3 * goal->radius : glm::length(object.prefab->bounds().size());
    std::vector<double> distances;
    for (std::size_t level = 1; level < levels; ++level) {
        distances.push_back(std::ceil(std::ldexp(4 * size + 1, static_cast<int>(level))));
    }
    return distances;
}

} // namespace hoophole
