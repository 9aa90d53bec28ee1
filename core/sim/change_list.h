#pragma once

#include "core/sim/defs/object_id.h"

#include <span>
#include <vector>

namespace hoophole {

/// Collects the ids of the objects that change, until a host takes them. If none ever does, it stays within twice the
/// number of different ids.
class ChangeList {
public:
    /// Kept with an object that changes in every step, so that noting it again costs one comparison.
    using Stamp = std::uint64_t;

    ChangeList();

    void note(ObjectId id);
    void note(ObjectId id, Stamp& stamp) {
        if (stamp != m_stamp) {
            stamp = m_stamp;
            note(id);
        }
    }

    /// In ascending order, each once. They last until the next call.
    std::span<const ObjectId> take();

private:
    void removeRepeats();

    std::vector<ObjectId> m_noted;
    std::vector<ObjectId> m_taken;
    Stamp m_stamp = 1;
};

} // namespace hoophole
