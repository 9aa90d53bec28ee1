#pragma once

#include "core/sim/defs/world_def.h"

namespace hoophole {

/// The level that states are saved against. A state refers to its bodies and poses and does not hold them again, so it
/// can be restored only against an equal one. Use it from one thread at a time.
class Baseline {
public:
    /// `objects` outlive it.
    Baseline(const WorldSettings& settings, std::span<const ObjectDef> objects)
        : m_settings(settings), m_objects(objects) {}

    [[nodiscard]] std::span<const ObjectDef> objects() const { return m_objects; }
    /// Null if the level has no such object.
    [[nodiscard]] const ObjectDef* find(ObjectId id) const;
    /// A hash of its settings, and of each object's id, body and start. Names are left out.
    [[nodiscard]] std::uint64_t identity() const;

private:
    WorldSettings m_settings;
    std::span<const ObjectDef> m_objects;
    mutable std::optional<std::uint64_t> m_identity; // Found when it is first needed.
};

} // namespace hoophole
