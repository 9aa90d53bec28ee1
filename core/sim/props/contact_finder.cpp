#include "core/sim/props/contact_finder.h"

#include <algorithm>
#include <utility>

namespace hoophole {

namespace {

/// As `bodySlack`, for the ground.
constexpr float groundSlack = 0.02F;
/// A contact may take the impulse of one in the last step whose normal has this cosine with its own.
constexpr float similarNormal = 0.8F;
/// A contact whose normal has at least this cosine with a surface's is a landing on that, and not a catch on its edge.
constexpr double steepestLanding = 0.98;
/// Two props keep their contacts until one has moved on the other by this fraction of the lesser reach, or this far.
constexpr float reusedWithin = 0.01F;
constexpr float mostReusedWithin = bodySlack / 2;

/// Member by member: a record that is built first and then copied whole stalls the processor's store buffer.
void addPoint(ContactList& list, const glm::vec3& arm, float distance, const glm::vec3& impulse) {
    ManifoldPoint& point = list.points.emplace_back();
    point.arm = arm;
    point.distance = distance;
    point.impulse = impulse;
}

Manifold& addManifold(ContactList& list, const Manifold& like, const glm::vec3& normal) {
    Manifold& manifold = list.manifolds.emplace_back();
    manifold.normal = normal;
    manifold.friction = like.friction;
    manifold.offset = like.offset;
    manifold.first = like.first;
    manifold.surfaceVelocity = like.surfaceVelocity;
    manifold.second = like.second;
    manifold.sceneryId = like.sceneryId;
    manifold.firstPoint = static_cast<std::uint32_t>(list.points.size());
    return manifold;
}

/// Whether a contact with this normal would catch a prop on the edge of a surface that it slides level with, as where
/// two triangles or two tiles of a floor meet.
bool catchesOnSeam(const PlacedConvex& prop, const PlacedConvex& scenery, const Vec3& normal, const Closing& closing) {
    const Convex::Side& side =
        scenery.convex->sideFacing((scenery.convex->isTriangle() ? prop.centre - scenery.centre : up) * scenery.axes);
    const Vec3 outward = scenery.axes * Vec3(side.normal);
    if (glm::dot(normal, outward) > steepestLanding || closing.travelAlong(outward) < -2 * bodySlack) {
        return false;
    }
    const Vec3 lowest = prop.toWorld(prop.convex->furthestAlong(-outward * prop.axes));
    return std::abs(glm::dot(lowest - scenery.centre, outward) - side.offset) < bodySlack;
}

} // namespace

ContactList& ContactFinder::find(std::span<Prop* const> props, std::span<const Mover> movers,
                                 const PropSurroundings& around) {
    ++m_stepCount;
    m_movers = movers;
    std::swap(m_last, m_now);
    m_now.clear();
    m_now.duration = static_cast<float>(around.duration);
    m_holeTouches.assign(props.size(), {});
    m_nearbyScenery.beginStep(around.scenery);
    const std::span pairs = findPairs(props, around.overrides.filter);
    for (std::uint32_t index = 0; index < props.size(); ++index) {
        Prop& prop = *props[index];
        const std::span lastPairs = (m_wereInLastStep[index] != 0 ? prop.contactPairs : IndexRange()).of(m_last.pairs);
        const auto lastWith = [&](ObjectId other) {
            const auto found = std::ranges::find(lastPairs, other, &ContactList::Pair::other);
            return found != lastPairs.end() ? &*found : nullptr;
        };
        const std::size_t firstPair = m_now.pairs.size();
        const std::size_t firstManifold = m_now.manifolds.size();
        touchGround(index, prop, around);
        touchScenery(index, prop, around);
        if (m_now.manifolds.size() > firstManifold) {
            m_now.pairs.push_back({worldId, IndexRange::since(firstManifold, m_now.manifolds)});
            if (const ContactList::Pair* last = lastWith(worldId)) {
                warmStart(m_now.pairs.back(), *last, movers[index].reach);
            }
        }
        for (const std::uint32_t pair : m_pairsByOwner[index]) {
            // One that was not may have been given another shape under the same id.
            const std::uint32_t other = pairs[pair][1];
            touchProp(index, other, m_wereInLastStep[other] != 0 ? lastWith(movers[other].id) : nullptr);
        }
        prop.contactStep = m_stepCount;
        prop.contactIndex = index;
        prop.contactPairs = IndexRange::since(firstPair, m_now.pairs);
    }
    return m_now;
}

/// A pair belongs to the prop with the lesser id, which then finds its contacts again in the next step.
std::span<const PairFinder::Pair> ContactFinder::findPairs(std::span<Prop* const> props,
                                                           const CollisionFilter& filter) {
    bool isAnyHosted = false;
    m_boxes.resize(props.size());
    m_wereInLastStep.resize(props.size());
    for (std::size_t index = 0; index < props.size(); ++index) {
        m_wereInLastStep[index] = static_cast<std::uint8_t>(props[index]->contactStep + 1 == m_stepCount);
        const Bounds swept = m_movers[index].swept(props[index]->bounds, bodySlack / 2);
        m_boxes[index] = {swept.min, swept.max};
        isAnyHosted = isAnyHosted || props[index]->isHosted();
    }
    std::span pairs = m_pairFinder.find(m_boxes);
    if (isAnyHosted || !filter.isEmpty()) { // What passes between two of a host's own things is its business.
        pairs = {pairs.begin(), std::ranges::remove_if(pairs, [&](const PairFinder::Pair& pair) {
                                    const Prop& one = *props[pair[0]];
                                    const Prop& other = *props[pair[1]];
                                    return (one.isHosted() && other.isHosted()) || !filter.meetsBody(one.id, other.id);
                                }).begin()};
    }
    for (PairFinder::Pair& pair : pairs) {
        const auto owner = static_cast<std::size_t>(m_movers[pair[0]].id > m_movers[pair[1]].id);
        pair = {pair[owner], pair[1 - owner]};
    }
    m_pairsByOwner.assign(pairs.size(), props.size(), [&](std::uint32_t index) { return pairs[index][0]; });
    return pairs;
}

void ContactFinder::touchGround(std::uint32_t index, const Prop& prop, const PropSurroundings& around) {
    const CollisionFilter& filter = around.overrides.filter;
    const auto isPassed = [&](const Ground& ground) { return !filter.meetsScenery(prop.id, ground.id); };
    if (prop.driver == Driver::Hand) {
        return;
    }
    if (filter.isEmpty() || std::ranges::none_of(around.to.grounds, isPassed)) {
        touchGround(index, prop, around.from, around.to, around.duration);
        return;
    }
    std::array states{around.from, around.to};
    for (GroundState& state : states) {
        std::erase_if(state.grounds, isPassed);
    }
    touchGround(index, prop, states[0], states[1], around.duration);
}

/// Contacts are made anew at each step, so that none outlives the ground under it.
void ContactFinder::touchGround(std::uint32_t index, const Prop& prop, const GroundState& from, const GroundState& to,
                                double duration) {
    const Mover& mover = m_movers[index];
    const double margin = groundSlack + mover.distance + mover.turning;
    const double lowest = prop.bounds.min.y - margin;
    if (lowest >= to.highestOpening) {
        return;
    }
    for (const GroundContact& contact : m_groundContacts.find(from, to, duration, prop, margin)) {
        addSceneryContact(index, {contact.point - mover.position, contact.normal, static_cast<float>(contact.distance)},
                          contact.friction, contact.normal * contact.speed);
        m_holeTouches[index].isMoving |= contact.speed > 0;
        m_holeTouches[index].isInside |= contact.inHole;
    }
    for (const Ground& ground : to.grounds) {
        for (const Convex& convex : ground.cells ? std::span(prop.kind->pieces) : std::span<const Convex>()) {
            const PlacedConvex piece = prop.placed(convex);
            for (const ConvexContact& contact :
                 m_cellContacts.find(ground, *ground.cells, piece, mover.swept(piece.bounds(), groundSlack),
                                     {mover.travel, glm::vec3(0), mover.turning, groundSlack}, mover.position)) {
                addSceneryContact(index, contact, ground.surface.friction, Vec3(0));
            }
        }
    }
}

void ContactFinder::touchScenery(std::uint32_t index, const Prop& prop, const PropSurroundings& around) {
    const Mover& mover = m_movers[index];
    if (around.scenery.isEmpty()) {
        return;
    }
    const Bounds swept = mover.swept(prop.bounds, bodySlack);
    const std::optional lastIndex = m_wereInLastStep[index] != 0 ? std::optional(prop.contactIndex) : std::nullopt;
    for (const SceneryColliders::Piece* nearby : m_nearbyScenery.around(swept, mover.travel, lastIndex)) {
        const SceneryColliders::Piece& other = *nearby;
        if (!other.swept.overlaps(swept) || prop.driver == Driver::Hand ||
            !around.overrides.filter.meetsScenery(prop.id, other.owner)) {
            continue;
        }
        const double otherTurning =
            glm::length(other.motion->spin) * around.duration * glm::length(other.swept.size()) / 2;
        const Closing closing{mover.travel, other.motion->velocityAt(other.placed.centre) * around.duration,
                              mover.turning + static_cast<float>(otherTurning), bodySlack};
        for (const Convex& convex : prop.kind->pieces) {
            const PlacedConvex piece = prop.placed(convex);
            if (!mover.swept(piece.bounds(), bodySlack).overlaps(other.swept)) {
                continue;
            }
            const std::span contacts = m_collider.collide(piece, other.placed, closing, mover.position);
            if (contacts.empty() || catchesOnSeam(piece, other.placed, contacts.front().normal, closing)) {
                continue;
            }
            for (const ConvexContact& contact : contacts) {
                addSceneryContact(index, contact, other.friction,
                                  other.motion->velocityAt(mover.position + Vec3(contact.point)), other.owner);
            }
        }
    }
}

[[gnu::flatten]] void ContactFinder::touchProp(std::uint32_t index, std::uint32_t otherIndex,
                                               const ContactList::Pair* last) {
    const Mover& first = m_movers[index];
    const Mover& second = m_movers[otherIndex];
    Manifold between{.friction = first.friction * second.friction,
                     .offset = first.position - second.position,
                     .first = index,
                     .second = otherIndex};
    ContactList::Pair& pair = m_now.pairs.emplace_back();
    pair.other = second.id;
    pair.offset = -between.offset * first.axes;
    pair.turn = glm::conjugate(first.orientation) * second.orientation;
    pair.margin = first.distance + second.distance + first.turning + second.turning;
    const std::size_t firstManifold = m_now.manifolds.size();
    const std::size_t firstHint = m_now.hints.size();
    const std::span hints = (last != nullptr ? last->hints : IndexRange()).of(m_last.hints);
    const float limit = std::min(reusedWithin * std::min(first.reach, second.reach), mostReusedWithin);
    const bool isAsBefore =
        last != nullptr && pair.margin < last->margin + limit &&
        glm::distance(pair.offset, last->offset) + 2 * second.reach * glm::length(pair.turn - last->turn) < limit;
    if (isAsBefore) {
        pair = *last;
        reuse(between, *last);
        m_now.hints.insert(m_now.hints.end(), hints.begin(), hints.end());
    } else {
        for (const ConvexContact& contact : m_propCollider.collide(first, second, hints, m_now.hints)) {
            const glm::vec3 arm = first.axes * contact.point;
            between.normal = first.axes * contact.normal;
            add(between, arm, contact.distance,
                {contact.point, (arm + between.offset - between.normal * contact.distance) * second.axes,
                 between.normal * second.axes});
        }
    }
    pair.manifolds = IndexRange::since(firstManifold, m_now.manifolds);
    pair.hints = IndexRange::since(firstHint, m_now.hints);
    if (last != nullptr && !isAsBefore) {
        warmStart(pair, *last, std::min(first.reach, second.reach));
    }
}

void ContactFinder::reuse(const Manifold& between, const ContactList::Pair& last) {
    const Mover& first = m_movers[between.first];
    const Mover& second = m_movers[between.second];
    const float scale = m_now.duration / m_last.duration;
    for (const Manifold& old : last.manifolds.of(m_last.manifolds)) {
        Manifold& manifold = addManifold(m_now, between, second.axes * m_last.anchors[old.firstPoint].normal);
        manifold.pointCount = old.pointCount;
        for (std::uint32_t point = old.firstPoint; point < old.firstPoint + old.pointCount; ++point) {
            const ContactList::Anchors& anchors = m_now.anchors.emplace_back(m_last.anchors[point]);
            const glm::vec3 arm = first.axes * anchors.onFirst;
            const float distance =
                glm::dot(arm + between.offset, manifold.normal) - glm::dot(anchors.onSecond, anchors.normal);
            addPoint(m_now, arm, distance, m_last.points[point].impulse * scale);
        }
    }
}

void ContactFinder::addSceneryContact(std::uint32_t index, const ConvexContact& contact, double friction,
                                      const Vec3& velocity, ObjectId owner) {
    const Mover& mover = m_movers[index];
    add({contact.normal, mover.friction * static_cast<float>(friction), glm::vec3(0), index, velocity,
         Manifold::scenery, 0, 0, owner},
        contact.point, contact.distance, {contact.point * mover.axes, glm::vec3(0), contact.normal});
}

void ContactFinder::add(const Manifold& like, const glm::vec3& arm, float distance,
                        const ContactList::Anchors& anchors) {
    const Manifold* last = m_now.manifolds.empty() ? nullptr : &m_now.manifolds.back();
    if (last == nullptr || last->first != like.first || last->second != like.second || last->normal != like.normal ||
        last->pointCount == Manifold::mostPoints || last->friction != like.friction ||
        last->surfaceVelocity != like.surfaceVelocity) {
        addManifold(m_now, like, like.normal);
    }
    ++m_now.manifolds.back().pointCount;
    addPoint(m_now, arm, distance, glm::vec3(0));
    m_now.anchors.push_back(anchors);
}

/// Each impulse of the last step goes to the nearest of the new contacts with the same thing, so no load is lost when
/// points merge, split or give way to others.
void ContactFinder::warmStart(const ContactList::Pair& pair, const ContactList::Pair& last, float reach) {
    const IndexRange points = m_now.pointsOf(pair.manifolds);
    const IndexRange lastPoints = m_last.pointsOf(points.count > 0 ? last.manifolds : IndexRange());
    for (std::uint32_t old = lastPoints.first; old < lastPoints.first + lastPoints.count; ++old) {
        if (lastPoints.count > Manifold::mostPoints && m_last.points[old].impulse == glm::vec3(0)) {
            continue;
        }
        const ContactList::Anchors& before = m_last.anchors[old];
        std::uint32_t nearest = points.first;
        float least = std::numeric_limits<float>::max();
        for (std::uint32_t now = points.first; now < points.first + points.count; ++now) {
            const glm::vec3 apart = m_now.anchors[now].onFirst - before.onFirst;
            const glm::vec3 turned = (m_now.anchors[now].normal - before.normal) * reach;
            const float difference = glm::dot(apart, apart) + glm::dot(turned, turned);
            nearest = difference < least ? now : nearest;
            least = std::min(least, difference);
        }
        const bool isSame = glm::dot(m_now.anchors[nearest].normal, before.normal) > similarNormal;
        m_now.points[nearest].impulse +=
            m_last.points[old].impulse * (static_cast<float>(isSame) * m_now.duration / m_last.duration);
    }
}

} // namespace hoophole
