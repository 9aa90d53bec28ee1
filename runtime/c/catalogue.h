#pragma once

#include "core/sim/defs/world_def.h"

#include <hoophole.h>
#include <unordered_map>

namespace hoophole::capi {

/// A world's objects by the library's ids, which are small and dense. They are the simulation's own, but for members'.
class Catalogue {
public:
    struct Entry {
        ObjectId id;
        std::string name;
        std::shared_ptr<const BodyDef> body; ///< Null for a pusher.

        [[nodiscard]] hh_kind kind() const;
    };

    /// `def` is numbered as `readWorldDef` numbers it.
    explicit Catalogue(const WorldDef& def);

    [[nodiscard]] std::uint32_t exportedCount() const { return static_cast<std::uint32_t>(m_exported.size()); }
    /// Null if there is none.
    [[nodiscard]] const Entry* find(hh_id id) const;
    /// 0 if there is none.
    [[nodiscard]] hh_id find(std::string_view name) const;
    [[nodiscard]] hh_id idOf(ObjectId id) const;

    /// 0 once every id has been used.
    [[nodiscard]] hh_id nextId() const { return m_nextId; }
    /// Gives it `nextId`.
    hh_id add(std::shared_ptr<const BodyDef> body);
    /// Forgets an object that was added. An exported one stays.
    void forget(hh_id id) { m_added.erase(id); }

private:
    std::vector<Entry> m_exported;
    std::vector<hh_id> m_byName;
    std::vector<hh_id> m_firstMembers; // By the owner's id.
    std::unordered_map<hh_id, Entry> m_added;
    hh_id m_nextId;
};

} // namespace hoophole::capi
