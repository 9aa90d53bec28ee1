#pragma once

#include <cstdint>

namespace hoophole {

/// Names an object while its scene is open, across renames and undo. It is not saved.
using ObjectId = std::uint64_t;

/// Stands for the world settings wherever an object could be meant.
constexpr ObjectId worldId = 0;

/// Of one of the things that an object such as a city scatters. It is greater than the id of any scene object.
constexpr ObjectId memberId(ObjectId owner, std::uint64_t index) {
    return owner << 32U | index;
}

constexpr bool isMember(ObjectId id) {
    return id >> 32U != 0;
}

/// The scene object that this one belongs to, which may be itself.
constexpr ObjectId ownerOf(ObjectId id) {
    return isMember(id) ? id >> 32U : id;
}

} // namespace hoophole
