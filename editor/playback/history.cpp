#include "editor/playback/history.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// A segment ends when it is this many times the size of its keyframe, which bounds the work of showing an instant.
constexpr std::size_t segmentSizeInKeyframes = 8;
/// A segment may also take this much for each object, since making a keyframe costs a pass over them all.
constexpr std::size_t segmentBytesPerObject = 32;
/// A time that is given in steps is rounded.
constexpr double slack = 1e-9;

std::size_t bytesOf(std::span<const ObjectState> objects) {
    std::size_t bytes = 0;
    for (const ObjectState& object : objects) {
        bytes += sizeof(object) + object.name.size() + object.knots.size() * sizeof(Vec3);
    }
    return bytes;
}

bool needsWholeState(const ObjectState& object) {
    return object.body().hole || object.body().net;
}

bool differsOnlyInMotion(const ObjectState& a, const ObjectState& b) {
    const bool hasSameBody = a.prefab == b.prefab || (needsWholeState(a) && needsWholeState(b));
    return a.id == b.id && hasSameBody && a.name == b.name && a.source == b.source && a.parent == b.parent;
}

ObjectState& objectIn(Frame& frame, ObjectId id) {
    return *std::ranges::lower_bound(frame.objects, id, {}, &ObjectState::id);
}

void eraseGone(Frame& frame) {
    std::erase_if(frame.objects, [](const ObjectState& object) { return !object.prefab; });
}

} // namespace

void History::Instant::add(const ObjectState& object) {
    needsWholeState(object) ? states.push_back(object) : poses.push_back({object.id, object.pose, object.asleep});
}

std::size_t History::Instant::bytes() const {
    return sizeof(*this) + poses.size() * sizeof(PoseSample) + bytesOf(states) + gone.size() * sizeof(ObjectId);
}

void History::Instant::applyTo(Frame& frame) const {
    frame.time = time;
    frame.level = level;
    for (const PoseSample& sample : poses) {
        ObjectState& object = objectIn(frame, sample.id);
        object.pose = sample.pose;
        object.asleep = sample.asleep;
    }
    for (const ObjectState& state : states) {
        objectIn(frame, state.id) = state;
    }
    for (const ObjectId id : gone) {
        objectIn(frame, id).prefab.reset();
    }
}

void History::setStart(const Frame& start) {
    m_isEdited = true;
    // A drag is many edits, and a keyframe can say where it has put things.
    if (m_start && std::ranges::equal(m_start->objects, start.objects, differsOnlyInMotion)) {
        return;
    }
    Frame resting = start;
    for (ObjectState& object : resting.objects) {
        object.velocity = object.spin = Vec3(0);
        object.asleep = object.body().prop.has_value();
    }
    m_start = std::make_shared<const Frame>(std::move(resting));
}

void History::add(const Simulation& simulation, std::span<const ObjectId> changed) {
    Instant instant{simulation.time(), simulation.world().level()};
    if (needsKeyframe()) {
        instant = keyframeOf(simulation.frame());
        if (!m_segments.empty() && m_segments.back().start != m_start) { // An old start goes with its last segment.
            const std::size_t bytes = bytesOf(m_segments.back().start->objects);
            m_segments.back().bytes += bytes;
            m_bytes += bytes;
        }
        m_segments.push_back({m_start});
        m_isEdited = false;
    } else {
        for (const ObjectId id : changed) {
            const ObjectState* object = simulation.find(id);
            object != nullptr ? instant.add(*object) : instant.gone.push_back(id);
        }
    }
    instant.poses.shrink_to_fit();
    instant.states.shrink_to_fit();
    instant.gone.shrink_to_fit();
    m_segments.back().bytes += instant.bytes();
    m_bytes += instant.bytes();
    m_segments.back().instants.push_back(std::move(instant));
    for (; m_bytes > m_limit && m_segments.size() > 1; m_segments.pop_front()) {
        m_bytes -= m_segments.front().bytes;
    }
}

void History::forgetFrom(double time) {
    m_isEdited = true;
    while (!m_segments.empty() && latest() + slack >= time) {
        Segment& last = m_segments.back();
        const std::size_t bytes = last.instants.size() == 1 ? last.bytes : last.instants.back().bytes();
        last.bytes -= bytes;
        m_bytes -= bytes;
        last.instants.size() == 1 ? m_segments.pop_back() : last.instants.pop_back();
    }
}

bool History::needsKeyframe() const {
    return m_isEdited || m_segments.back().bytes > segmentSizeInKeyframes * m_segments.back().instants.front().bytes() +
                                                       segmentBytesPerObject * m_start->objects.size();
}

History::Instant History::keyframeOf(const Frame& frame) const {
    Instant keyframe{frame.time, frame.level};
    auto now = frame.objects.begin();
    for (const ObjectState& start : m_start->objects) {
        if (now == frame.objects.end() || now->id != start.id) {
            keyframe.gone.push_back(start.id);
        } else if (const ObjectState& object = *now++;
                   object.asleep != start.asleep || object.pose != start.pose || needsWholeState(object)) {
            keyframe.add(object);
        }
    }
    return keyframe;
}

Frame History::frameAfter(const Segment& segment, std::size_t instants) {
    Frame frame = *segment.start;
    for (std::size_t index = 0; index < instants; ++index) {
        segment.instants[index].applyTo(frame);
    }
    return frame;
}

Frame History::frameAt(double time) const {
    time = std::clamp(time, earliest(), latest());
    const auto segment = std::prev(std::ranges::upper_bound(
        m_segments, time + slack, {}, [](const Segment& each) { return each.instants.front().time; }));
    const auto next = std::ranges::upper_bound(segment->instants, time + slack, {}, &Instant::time);
    Frame before = frameAfter(*segment, static_cast<std::size_t>(next - segment->instants.begin()));
    if (time < before.time + slack) {
        eraseGone(before);
        return before;
    }
    const bool endsSegment = next == segment->instants.end();
    Frame after = endsSegment ? frameAfter(*std::next(segment), 1) : before;
    if (!endsSegment) {
        next->applyTo(after);
    }
    eraseGone(after);
    const double share = (time - before.time) / (after.time - before.time);
    return blend(before, std::move(after), share);
}

} // namespace hoophole
