#pragma once

#include <cstdint>

namespace hoophole {

/// Identifies an object in a world, and in a scene for as long as that is open, across renames and undo.
using ObjectId = std::uint64_t;

/// No object. Where the editor could mean an object or the world settings, it means the settings.
constexpr ObjectId worldId = 0;

/// The id of a member: one of the props that an owner, such as a city, scatters. Members of one owner are known not
/// to overlap at the start. A member's id is greater than that of any other kind of object.
constexpr ObjectId memberId(ObjectId owner, std::uint64_t index) {
    return owner << 32U | index;
}

constexpr bool isMember(ObjectId id) {
    return id >> 32U != 0;
}

/// A member's owner. Any other object is its own owner.
constexpr ObjectId ownerOf(ObjectId id) {
    return isMember(id) ? id >> 32U : id;
}

} // namespace hoophole
