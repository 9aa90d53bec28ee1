#include "core/sim/state/saved_state.h"
#include "runtime/c/call_guards.h"

using namespace hoophole;
using namespace hoophole::capi;

namespace {

void transferEdits(Archive& archive, Catalogue::Edits& edits) {
    auto& [nextId, entries] = edits;
    archive.upTo<hh_id>(nextId, UINT32_MAX);
    archive.list(entries, [&](Entry& entry) {
        auto& [id, name, body, kind, original, skin] = entry;
        archive(id);
        archive.upTo<hh_kind>(kind, HH_KIND_GUEST);
        archive.upTo<hh_id>(original, UINT32_MAX);
        if (archive.flag(body != nullptr)) {
            archive.bodyOf(id, body);
        }
    });
}

/// Whether all that is in the world has an entry, once the catalogue has these edits, which fit.
bool listsAll(const Catalogue& objects, const Catalogue::Edits& edits, const World& world) {
    const auto idOf = [&](const Entry& entry) { return objects.idOf(entry.id); };
    return std::ranges::all_of(world.ids(), [&](ObjectId id) {
        const hh_id own = objects.idOf(id);
        return own <= objects.exportedCount() ? own != 0 && objects.find(own)->id == id
                                              : std::ranges::binary_search(edits.entries, own, {}, idOf);
    });
}

hh_status statusOf(RestoredState::Fault fault) {
    using Fault = RestoredState::Fault;
    return fault == Fault::Newer ? HH_NEWER_FILE : fault == Fault::OtherLevel ? HH_OTHER_LEVEL : HH_DAMAGED_FILE;
}

} // namespace

size_t hh_world_save(const hh_world* world, void* bytes, size_t capacity) {
    return ask<std::size_t>(world, 0, [&]() -> Answer<std::size_t> {
        if (bytes == nullptr && capacity > 0) {
            return refuseNull("bytes");
        }
        Catalogue::Edits edits = world->objects.edits();
        const Bytes state = saveState(*world->simulation, world->baseline,
                                      [&](Archive& archive, const World& /*saved*/) { transferEdits(archive, edits); });
        if (state.size() <= capacity) {
            std::ranges::copy(state, static_cast<std::uint8_t*>(bytes));
        }
        return state.size();
    });
}

hh_status hh_world_restore(hh_world* world, const void* bytes, size_t size) {
    ask(world, false, [&]() -> Answer<bool> {
        if (bytes == nullptr && size > 0) {
            return refuseNull("bytes");
        }
        Catalogue& objects = world->objects;
        Catalogue::Edits edits;
        const auto readEdits = [&](Archive& archive, const World& read) {
            transferEdits(archive, edits);
            archive.expect(archive.isSound() && objects.fits(edits, read) && listsAll(objects, edits, read));
        };
        RestoredState restored = restoreState({static_cast<const std::uint8_t*>(bytes), size}, world->baseline,
                                              *world->simulation, readEdits);
        if (!restored.world) {
            return refuse(statusOf(restored.fault), "the state " + restored.message);
        }
        for (const ObjectId id : world->simulation->takeChanged()) { // The catalogue has forgotten those that left.
            world->changesLeft.push_back(objects.idOf(id));
        }
        objects.restore(std::move(edits), world->changesLeft);
        world->simulation = std::move(restored.world);
        return true;
    });
    return hh_world_error(world)->code;
}
