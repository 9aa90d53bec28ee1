#pragma once

#include "core/sim/net/knot_rotations.h"
#include "core/sim/world.h"

#include <hoophole.h>

namespace hoophole::capi {

hh_kind kindOf(const BodyDef& body);

/// A world's objects by the library's ids, which are small and dense. They are the simulation's own, but for members'.
class Catalogue {
public:
    /// What `hh_knot_poses` needs so as to allocate nothing.
    struct Skin {
        KnotRotations rotations;
        std::vector<Vec3> knots;
    };

    struct Entry {
        ObjectId id = worldId;
        std::string name;
        std::shared_ptr<const BodyDef> body; ///< As it is now. Null for a pusher or a guest.
        hh_kind kind = HH_KIND_NONE;
        hh_id original = 0;         ///< The exported object of which it is a copy.
        std::shared_ptr<Skin> skin; ///< Of its net. It follows from `body`.
    };

    /// How it differs from that of a world that has just been loaded.
    struct Edits {
        hh_id nextId = 0;
        std::vector<Entry> entries; ///< All that were added, and the export's that have another body, by rising hh_id.
    };

    /// `objects` are numbered as `readWorldDef` numbers them.
    explicit Catalogue(std::vector<ObjectDef> objects);

    /// As they were loaded.
    [[nodiscard]] std::span<const ObjectDef> exported() const { return m_loaded; }
    [[nodiscard]] std::uint32_t exportedCount() const { return static_cast<std::uint32_t>(m_exported.size()); }
    /// Null if there is none.
    [[nodiscard]] const Entry* find(hh_id id) const;
    /// 0 if there is none.
    [[nodiscard]] hh_id find(std::string_view name) const;
    /// 0 for a member that the export does not have.
    [[nodiscard]] hh_id idOf(ObjectId id) const;
    /// Whether it is one of the export's, or a copy of one, and has another body than the export gave that.
    [[nodiscard]] bool isModified(const Entry& entry) const;

    /// 0 once every id has been used.
    [[nodiscard]] hh_id nextId() const { return m_nextId; }
    /// Gives it `nextId`.
    hh_id add(hh_kind kind, std::shared_ptr<const BodyDef> body, hh_id original = 0);
    void setBody(hh_id id, std::shared_ptr<const BodyDef> body);
    /// Forgets an object that was added. An exported one stays.
    void forget(hh_id id) { m_added.erase(id); }

    [[nodiscard]] Edits edits() const;
    /// Whether edits from outside are well formed, and agree with the world that was saved with them.
    [[nodiscard]] bool fits(const Edits& edits, const World& world) const;
    /// Takes edits that fit. `mayDiffer` gets every id of before and after, in descending order.
    void restore(Edits edits, std::vector<hh_id>& mayDiffer);

private:
    std::vector<ObjectDef> m_loaded;
    std::vector<Entry> m_exported;
    std::vector<hh_id> m_byName;
    std::vector<hh_id> m_firstMembers; // By the owner's id.
    std::map<hh_id, Entry> m_added;
    hh_id m_nextId;
};

} // namespace hoophole::capi
