#include "core/sim/state/saved_state.h"

#include <bit>

namespace hoophole {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array<char, 8> stateMagic{'H', 'O', 'O', 'P', 'S', 'A', 'V', 'E'};

/// The essentials and the caches follow it, and then a hash of all three. Every version keeps the first two members
/// and that hash.
struct Header {
    std::array<char, 8> magic = stateMagic;
    std::uint32_t version = stateVersion;
    std::uint32_t revision = cacheRevision;
    std::uint64_t level = 0;
    std::uint64_t essentialSize = 0;
};
static_assert(sizeof(Header) == 32);

template <class Value>
ByteSpan bytesOf(const Value& value) {
    return {reinterpret_cast<const std::uint8_t*>(&value), sizeof(Value)};
}

void transferHost(Archive& archive, const World& world, const HostState& host) {
    if (host && archive.isSound()) {
        archive.beginPart("list of objects");
        host(archive, world);
    }
}

RestoredState damaged(std::string message) {
    return {nullptr, RestoredState::Fault::Damaged, std::move(message)};
}

} // namespace

Bytes saveState(const World& world, const Baseline& baseline, const HostState& host) {
    Archive essentials(baseline);
    Archive caches(baseline);
    essentials.setCaches(caches);
    const_cast<World&>(world).transfer(essentials, world); // Writing changes nothing.
    transferHost(essentials, world, host);

    const Header header{.level = baseline.identity(), .essentialSize = essentials.written().size()};
    Bytes bytes;
    bytes.reserve(sizeof(header) + essentials.written().size() + caches.written().size() + sizeof(std::uint64_t));
    const auto append = [&](ByteSpan part) { bytes.insert(bytes.end(), part.begin(), part.end()); };
    append(bytesOf(header));
    append(essentials.written());
    append(caches.written());
    append(bytesOf(hashOf(bytes)));
    return bytes;
}

RestoredState restoreState(ByteSpan bytes, const Baseline& baseline, const World& present, const HostState& host) {
    Header header;
    if (bytes.size() < stateMagic.size() || !std::ranges::equal(bytes.first(stateMagic.size()), bytesOf(stateMagic))) {
        return damaged("is not one that Hoophole has saved");
    }
    const ByteSpan hashed = bytes.first(bytes.size() - sizeof(std::uint64_t));
    if (hashed.size() < sizeof(header) || !std::ranges::equal(bytesOf(hashOf(hashed)), bytes.subspan(hashed.size()))) {
        return damaged("is cut off or damaged");
    }
    std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof(header));
    const ByteSpan content = hashed.subspan(sizeof(header));
    if (header.version > stateVersion) {
        return {nullptr, RestoredState::Fault::Newer,
                "has version " + std::to_string(header.version) + ", and this build reads up to version " +
                    std::to_string(stateVersion) + "; update it"};
    }
    if (header.version == 0 || header.essentialSize > content.size()) {
        return damaged("is damaged in its header");
    }
    if (header.level != baseline.identity()) {
        return {nullptr, RestoredState::Fault::OtherLevel, "was saved from another level"};
    }

    Archive essentials(baseline, content.first(static_cast<std::size_t>(header.essentialSize)));
    Archive caches(baseline, content.subspan(static_cast<std::size_t>(header.essentialSize)));
    if (header.revision == cacheRevision) {
        essentials.setCaches(caches);
    }
    auto world = std::make_unique<World>(WorldDef(), present.netSolver());
    world->transfer(essentials, present);
    transferHost(essentials, *world, host);
    essentials.beginPart("end");
    if (!essentials.expect(essentials.unread().empty() &&
                           (essentials.caches() == nullptr || caches.unread().empty()))) {
        return damaged(std::string("is damaged in its ") + essentials.damagedPart());
    }
    return {std::move(world)};
}

} // namespace hoophole
