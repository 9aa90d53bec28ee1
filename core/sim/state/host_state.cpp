#include "core/sim/defs/def_check.h"
#include "core/sim/state/def_state.h"
#include "core/sim/world.h"

#include <iterator>

namespace hoophole {

static void transfer(Archive& archive, CollisionFilter& filter) {
    auto& [layers, exceptions] = filter;
    for (const ObjectId id : archive.keysOf(layers)) {
        auto& [own, mask] = layers[id];
        archive.upTo<std::uint32_t>(own, UINT32_MAX);
        archive.upTo<std::uint32_t>(mask, UINT32_MAX);
    }
    std::vector<std::pair<ObjectId, ObjectId>> pairs;
    std::ranges::copy_if(exceptions, std::back_inserter(pairs),
                         [](const auto& pair) { return pair.first < pair.second; });
    archive.list(pairs, [&](std::pair<ObjectId, ObjectId>& pair) {
        archive(pair.first, pair.second);
        if (archive.isReading() && archive.expect(pair.first < pair.second)) {
            filter.setException(pair.first, pair.second, true);
        }
    });
}

static void transfer(Archive& archive, Overrides& overrides) {
    auto& [filter, gravityAndAir] = overrides;
    archive(filter);
    for (const ObjectId id : archive.keysOf(gravityAndAir)) {
        HOOPHOLE_TRANSFER_ALL(archive, gravityAndAir[id], gravity, airDensity)
        archive.expect(!problemOf(gravityAndAir[id]));
    }
}

static void transfer(Archive& archive, Guest::Perch& perch) {
    HOOPHOLE_TRANSFER_ALL(archive, perch, offset, radius)
}

void World::transferHosted(Archive& archive) {
    archive.beginPart("collision layers");
    archive(m_overrides);
    archive.beginPart("guests");
    for (const ObjectId id : archive.keysOf(m_guests)) {
        Guest& guest = m_guests[id];
        HOOPHOLE_TRANSFER_ALL(archive, guest, def, impulse, takenOverAbove, perch)
        if (archive.isReading() && !archive.expect(!problemOf(guest.def))) {
            return;
        }
        archive.deriveBody(id, archive.isReading() ? bodyOf(guest.def) : nullptr);
        if (guest.isBody()) {
            m_guestBodies.insert(id);
        }
    }
    for (const ObjectId id : archive.keysOf(m_hosted)) {
        HOOPHOLE_TRANSFER_ALL(archive, m_hosted[id], placed, step, reached, wasFollowed)
        if (archive.flag(m_hostedMoving.contains(id))) {
            m_hostedMoving.insert(id);
        }
    }
}

bool World::hostedAgree() const {
    const auto isInPlay = [this](const auto& entry) {
        const auto& [id, guest] = entry;
        return m_hosted.contains(id) != guest.takenOverAbove.has_value() &&
               (guest.isBody() ? findProp(id) != nullptr : m_scenery.contains(id) && m_hosted.contains(id));
    };
    const auto isGuestOrProp = [this](ObjectId id) { return m_guests.contains(id) || findProp(id) != nullptr; };
    const auto knowsItsDriver = [this](ObjectId id) { return findProp(id)->isHosted() == m_hosted.contains(id); };
    return std::ranges::all_of(m_guests, isInPlay) && std::ranges::all_of(keysOf(m_hosted), isGuestOrProp) &&
           (!m_props || std::ranges::all_of(m_props->ids(), knowsItsDriver));
}

} // namespace hoophole
