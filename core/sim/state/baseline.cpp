#include "core/sim/state/baseline.h"

#include "core/sim/state/def_state.h"

#include <algorithm>

namespace hoophole {

const ObjectDef* Baseline::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(m_objects, id, {}, &ObjectDef::id);
    return found != m_objects.end() && found->id == id ? &*found : nullptr;
}

/// Saved states hold this number, so it must never change. It is taken over the bytes of the format's first version.
std::uint64_t Baseline::identity() const {
    if (!m_identity) {
        std::unordered_map<const BodyDef*, std::uint64_t> bodyHashes;
        Archive level(*this);
        level.write(m_settings);
        for (const ObjectDef& object : m_objects) {
            const auto [bodyHash, isNew] = bodyHashes.try_emplace(object.body.get());
            if (isNew) {
                Archive body(*this);
                body.write(*object.body);
                bodyHash->second = hashOf(body.written());
            }
            level.write(object.id, bodyHash->second, object.motion, object.launchDelay);
        }
        m_identity = hashOf(level.written());
    }
    return *m_identity;
}

} // namespace hoophole
