#include "core/sim/change_list.h"

#include <algorithm>

namespace hoophole {

ChangeList::ChangeList() {
    constexpr std::size_t usualCount = 64;
    m_noted.reserve(usualCount);
    m_taken.reserve(usualCount);
}

void ChangeList::note(ObjectId id) {
    if (m_noted.size() == m_noted.capacity()) {
        removeRepeats();
        m_noted.reserve(2 * m_noted.size());
    }
    m_noted.push_back(id);
}

std::span<const ObjectId> ChangeList::take() {
    removeRepeats();
    m_taken.swap(m_noted);
    m_noted.clear();
    ++m_stamp;
    return m_taken;
}

void ChangeList::removeRepeats() {
    std::ranges::sort(m_noted);
    m_noted.erase(std::ranges::unique(m_noted).begin(), m_noted.end());
}

} // namespace hoophole
