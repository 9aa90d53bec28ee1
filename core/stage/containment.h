#pragma once

#include "core/stage/frame.h"

#include <algorithm>

namespace hoophole {

/// `Frame::isWithin` for many objects. The copies of one source and the members of one owner have the same answer and
/// lie side by side in a frame, so it is worked out once for each such run.
class Containment {
public:
    /// `start` holds every parent, and outlives it. `ids` are of the scene's objects, in any order.
    Containment(const Frame& start, std::vector<ObjectId> ids) : m_start(start), m_ids(std::move(ids)) {
        std::ranges::sort(m_ids);
    }

    /// Whether the object is one of them, or is inside one.
    bool operator()(const ObjectState& object) {
        if (object.source != m_source) {
            m_source = object.source;
            m_answer = !m_ids.empty() && m_start.isWithin(object, m_ids);
        }
        return m_answer;
    }

private:
    const Frame& m_start;
    std::vector<ObjectId> m_ids;
    ObjectId m_source = worldId;
    bool m_answer = false;
};

} // namespace hoophole
