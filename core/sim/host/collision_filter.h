#pragma once

#include "core/sim/defs/collision_layers.h"
#include "core/sim/defs/object_id.h"

#include <map>
#include <set>

namespace hoophole {

/// Which things pass through each other. It costs one comparison while a host has set nothing.
struct CollisionFilter {
    std::map<ObjectId, CollisionLayers> layers;         ///< Those that differ from the default.
    std::set<std::pair<ObjectId, ObjectId>> exceptions; ///< Each is here in both orders.

    [[nodiscard]] bool isEmpty() const { return layers.empty() && exceptions.empty(); }
    [[nodiscard]] CollisionLayers layersOf(ObjectId id) const;
    /// `other` is scenery, a ground or a hole.
    [[nodiscard]] bool meetsScenery(ObjectId body, ObjectId other) const { return isEmpty() || meets(body, other); }
    [[nodiscard]] bool meetsBody(ObjectId body, ObjectId other) const {
        return isEmpty() || meets(body, other) || meets(other, body);
    }

    void setLayers(ObjectId id, const CollisionLayers& next);
    void setException(ObjectId id, ObjectId other, bool ignored);
    void forget(ObjectId id);

private:
    [[nodiscard]] bool meets(ObjectId body, ObjectId other) const;
};

} // namespace hoophole
