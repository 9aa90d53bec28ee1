#pragma once

#include "core/scene/object_id.h"

#include <array>
#include <string>

namespace hoophole {

struct Event {
    enum class Type : std::uint8_t {
        Contact,   ///< The ball `object` began to touch `part` of `other`.
        Score,     ///< The ball `object` went down through the hoop `other`.
        Consumed,  ///< The hole `other` swallowed `object`.
        Defeated,  ///< The hole `object` lay wholly inside the larger hole `other`, and closed.
        Respawned, ///< The hole `object`, which is also `other`, opened again at its start.
    };

    double time = 0;
    Type type = Type::Contact;
    ObjectId object = worldId;
    ObjectId other = worldId;
    std::string part;

    bool operator==(const Event&) const = default;
};

inline const char* nameOf(Event::Type type) {
    constexpr std::array<const char*, 5> names{"contact", "score", "consumed", "defeated", "respawned"};
    return names[static_cast<std::size_t>(type)];
}

} // namespace hoophole
