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

} // namespace

bool playsAlike(const Stage& a, const Stage& b) {
    std::set<std::pair<const Prefab*, const Prefab*>> compared;
    const auto startsAlike = [](const ObjectState& x, const ObjectState& y) {
        return x.id == y.id && x.motion() == y.motion() && x.launchDelay == y.launchDelay;
    };
    const auto behavesAlike = [&](const ObjectState& x, const ObjectState& y) {
        return x.prefab == y.prefab || !compared.emplace(x.prefab.get(), y.prefab.get()).second ||
               definitionOf(x) == definitionOf(y);
    };
    return a.world == b.world && std::ranges::equal(a.start.objects, b.start.objects, startsAlike) &&
           std::ranges::equal(a.start.objects, b.start.objects, behavesAlike);
}

Frame withEdits(const Frame& shown, const Frame& start, const Frame& edited) {
    Frame frame{.time = shown.time, .level = shown.level};
    frame.objects.reserve(edited.objects.size());
    Walk inShown(shown);
    Walk inStart(start);
    for (const ObjectState& object : edited.objects) {
        const ObjectState* before = inStart.find(object.id);
        const ObjectState* now = inShown.find(object.id);
        const bool isKnown = before != nullptr && before->body().kind() == object.body().kind();
        if (isKnown && now != nullptr) {
            carryOver(*now, *before, frame.objects.emplace_back(object));
        } else if (!isKnown || before->pose != object.pose) { // What was consumed stays so, unless it has been moved.
            frame.objects.push_back(object);
        }
    }
    return frame;
}

} // namespace hoophole
