#include "editor/playback/edit_preview.h"

#include "files/world/world_json.h"

#include <algorithm>
#include <set>

namespace hoophole {
namespace {

/// A world definition holds all that the simulation knows of a body, with numbers that read back exactly.
std::string definitionOf(const ObjectState& object) {
    return worldDefExtras({.objects = {{.id = 1, .body = object.def().body}}});
}

/// Finds the objects of a frame by ids that only rise, in one pass.
class Walk {
public:
    explicit Walk(const Frame& frame) : m_rest(frame.objects) {}

    const ObjectState* find(ObjectId id) {
        while (!m_rest.empty() && m_rest.front().id < id) {
            m_rest = m_rest.subspan(1);
        }
        return !m_rest.empty() && m_rest.front().id == id ? &m_rest.front() : nullptr;
    }

private:
    std::span<const ObjectState> m_rest;
};

bool startsAlike(const ObjectState& a, const ObjectState& b) {
    return a.id == b.id && a.motion() == b.motion() && a.launchDelay == b.launchDelay;
}

bool hasSameLook(const ObjectState& a, const ObjectState& b) {
    return a.prefab == b.prefab && a.name == b.name && a.source == b.source && a.parent == b.parent;
}

/// An id can pass to another kind of object, when an addition is undone and another is made.
bool isOfKind(const ObjectState* other, const ObjectState& object) {
    return other != nullptr && other->body().kind() == object.body().kind();
}

/// `object` is the edited start, which takes over what has happened to `shown` since `start`.
void carryOver(const ObjectState& shown, const ObjectState& start, ObjectState& object) {
    const bool isMoved = object.pose != start.pose;
    const Pose move = isMoved ? object.pose * start.pose.inverse() : Pose();
    if (object.knots.size() == shown.knots.size()) {
        std::ranges::transform(shown.knots, object.knots.begin(),
                               [&](const Vec3& knot) { return isMoved ? move.toWorld(knot) : knot; });
    }
    object.pose = isMoved ? move * shown.pose : shown.pose;
    object.velocity = shown.velocity;
    object.spin = shown.spin;
    object.holeRadius = std::max(shown.holeRadius + (object.holeRadius - start.holeRadius),
                                 std::min(object.holeRadius, shown.holeRadius));
    object.holeOpen = object.holeOpen == start.holeOpen ? shown.holeOpen : object.holeOpen;
    object.tally = shown.tally;
    object.asleep = shown.asleep;
}

/// A run's past still holds what was deleted later in that run, and so is in neither start.
void addDeletedInPlay(const Frame& shown, const Frame& start, const Frame& edited, Frame& frame) {
    const auto others = std::ssize(frame.objects);
    Walk inStart(start);
    std::ranges::copy_if(shown.objects, std::back_inserter(frame.objects), [&](const ObjectState& object) {
        return inStart.find(object.id) == nullptr && edited.find(object.id) == nullptr;
    });
    std::ranges::inplace_merge(frame.objects, frame.objects.begin() + others, {}, &ObjectState::id);
}

} // namespace

bool playsAlike(const Stage& a, const Stage& b) {
    std::set<std::pair<const Prefab*, const Prefab*>> compared;
    const auto behavesAlike = [&](const ObjectState& x, const ObjectState& y) {
        return x.prefab == y.prefab || !compared.emplace(x.prefab.get(), y.prefab.get()).second ||
               definitionOf(x) == definitionOf(y);
    };
    return a.world == b.world && std::ranges::equal(a.start.objects, b.start.objects, startsAlike) &&
           std::ranges::equal(a.start.objects, b.start.objects, behavesAlike);
}

bool looksAlike(const Stage& a, const Stage& b) {
    return std::ranges::equal(a.start.objects, b.start.objects, hasSameLook);
}

Frame withEdits(const Frame& shown, const Frame& start, const Frame& edited) {
    Frame frame{.time = shown.time, .level = shown.level};
    frame.objects.reserve(edited.objects.size());
    Walk inShown(shown);
    Walk inStart(start);
    for (const ObjectState& object : edited.objects) {
        const ObjectState* before = inStart.find(object.id);
        const ObjectState* now = inShown.find(object.id);
        if (!isOfKind(before, object) || (now == nullptr && before->pose != object.pose)) {
            frame.objects.push_back(object); // It is new, or was consumed and has been moved.
        } else if (isOfKind(now, object) && !(hasSameLook(*before, object) && startsAlike(*before, object))) {
            carryOver(*now, *before, frame.objects.emplace_back(object));
        } else if (now != nullptr) {
            frame.objects.push_back(*now);
        }
    }
    addDeletedInPlay(shown, start, edited, frame);
    return frame;
}

} // namespace hoophole
