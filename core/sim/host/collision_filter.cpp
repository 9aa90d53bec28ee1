#include "core/sim/host/collision_filter.h"

namespace hoophole {

CollisionLayers CollisionFilter::layersOf(ObjectId id) const {
    const auto found = layers.find(id);
    return found != layers.end() ? found->second : CollisionLayers();
}

bool CollisionFilter::meets(ObjectId body, ObjectId other) const {
    return (layersOf(body).mask & layersOf(other).layers) != 0 && !exceptions.contains({body, other});
}

void CollisionFilter::setLayers(ObjectId id, const CollisionLayers& next) {
    if (next == CollisionLayers()) {
        layers.erase(id);
    } else {
        layers[id] = next;
    }
}

void CollisionFilter::setException(ObjectId id, ObjectId other, bool ignored) {
    for (const auto& pair : {std::pair(id, other), std::pair(other, id)}) {
        if (ignored) {
            exceptions.insert(pair);
        } else {
            exceptions.erase(pair);
        }
    }
}

void CollisionFilter::forget(ObjectId id) {
    layers.erase(id);
    for (auto next = exceptions.lower_bound({id, worldId}); next != exceptions.end() && next->first == id;
         next = exceptions.lower_bound({id, worldId})) {
        setException(id, next->second, false);
    }
}

} // namespace hoophole
