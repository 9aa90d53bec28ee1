#include "editor/playback/history.h"

#include <algorithm>

namespace hoophole {
namespace {

std::size_t bytesOf(std::span<const ObjectState> objects) {
    std::size_t bytes = 0;
    for (const ObjectState& object : objects) {
        bytes += sizeof(object) + object.name.size() + object.knots.size() * sizeof(Vec3);
    }
    return bytes;
}

} // namespace

void History::setStart(const Frame& start) {
    m_start = std::make_shared<const Frame>(start);
}

void History::add(const Frame& frame) {
    Instant instant{frame.time, frame.level, m_start};
    auto now = frame.objects.begin();
    for (const ObjectState& start : m_start->objects) {
        if (now == frame.objects.end() || now->id != start.id) {
            instant.gone.push_back(start.id);
        } else if (const ObjectState& object = *now++; !object.asleep || object.pose != start.pose) {
            instant.changed.push_back(object);
        }
    }
    instant.changed.shrink_to_fit();
    instant.gone.shrink_to_fit();
    instant.bytes = sizeof(instant) + bytesOf(instant.changed) + instant.gone.size() * sizeof(ObjectId);
    if (!m_instants.empty() && m_instants.back().start != m_start) { // An old start goes with its last instant.
        const std::size_t bytes = bytesOf(m_instants.back().start->objects);
        m_instants.back().bytes += bytes;
        m_bytes += bytes;
    }
    m_bytes += instant.bytes;
    m_instants.push_back(std::move(instant));
    while (m_bytes > m_limit && m_instants.size() > 1) {
        m_bytes -= m_instants.front().bytes;
        m_instants.pop_front();
    }
}

Frame History::Instant::frame() const {
    Frame whole{.time = time, .level = level};
    auto next = changed.begin();
    for (const ObjectState& object : start->objects) {
        if (next != changed.end() && next->id == object.id) {
            whole.objects.push_back(*next++);
        } else if (!std::ranges::binary_search(gone, object.id)) {
            whole.objects.emplace_back(object).asleep = true;
        }
    }
    return whole;
}

Frame History::frameAt(double time) const {
    const auto after = std::ranges::lower_bound(m_instants, time, {}, &Instant::time);
    if (after == m_instants.begin() || after == m_instants.end()) {
        return (after == m_instants.end() ? m_instants.back() : *after).frame();
    }
    const Instant& before = *std::prev(after);
    return blend(before.frame(), after->frame(), (time - before.time) / (after->time - before.time));
}

} // namespace hoophole
