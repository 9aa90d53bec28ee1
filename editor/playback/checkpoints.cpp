#include "editor/playback/checkpoints.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A time that is given in steps is rounded.
constexpr double slack = 1e-9;
/// Saving takes a pass over every object, so a vast level is saved less often.
constexpr double objectsSavedASecond = 10'000;

} // namespace

void Checkpoints::add(Checkpoint checkpoint) {
    m_list.push_back(std::move(checkpoint));
    if (bytes() > m_limit) {
        thinOut();
    }
    while (m_list.size() > 1 && bytes() > m_limit) {
        m_list.pop_front();
    }
}

void Checkpoints::thinOut() {
    std::deque<Checkpoint> kept;
    for (Checkpoint& checkpoint : m_list) {
        if (kept.empty() || checkpoint.followsEdit || checkpoint.time + slack >= kept.back().time + 2 * m_interval) {
            kept.push_back(std::move(checkpoint));
        }
    }
    m_interval *= kept.size() < m_list.size() ? 2 : 1;
    m_list = std::move(kept);
}

const Checkpoint* Checkpoints::latestBy(double time, std::size_t moves) const {
    const auto found = std::find_if(m_list.rbegin(), m_list.rend(), [&](const Checkpoint& checkpoint) {
        return checkpoint.time <= time + slack && checkpoint.moves <= moves;
    });
    return found != m_list.rend() ? &*found : nullptr;
}

void Checkpoints::forgetAfter(const Checkpoint& last) {
    while (&m_list.back() != &last) {
        m_list.pop_back();
    }
}

bool Checkpoints::isDue(double time) const {
    const auto objects = static_cast<double>(m_list.back().snapshot.stage->start.objects.size());
    return time + slack >= latest() + std::max(m_interval, objects / objectsSavedASecond);
}

std::size_t Checkpoints::bytes() const {
    std::size_t bytes = 0;
    for (const Stage* last = nullptr; const Checkpoint& checkpoint : m_list) {
        const auto& [stage, baseline, state] = checkpoint.snapshot;
        bytes += sizeof(checkpoint) + state.size();
        if (std::exchange(last, stage.get()) != stage.get()) {
            bytes += stage->start.objects.size() * (sizeof(ObjectState) + sizeof(ObjectDef));
        }
    }
    return bytes;
}

} // namespace hoophole
