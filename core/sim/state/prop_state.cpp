#include "core/sim/props/prop_world.h"
#include "core/sim/state/archive.h"

#include <numeric>

namespace hoophole {
namespace {

/// In metres. The solver squares it, times an inverse inertia, in single precision.
constexpr float longestArm = 1e5;

/// Transfers the order in which props came into a list, and returns them in it. They are given in ascending order of
/// id, which is the order that they keep without caches.
std::vector<Prop*> inOrderOf(Archive* cache, std::vector<Prop*> props,
                             const std::function<std::uint64_t(const Prop&)>& turnOf) {
    if (cache == nullptr) {
        return props;
    }
    std::vector<std::pair<std::uint64_t, std::int64_t>> order(props.size());
    if (!cache->isReading()) {
        for (std::size_t index = 0; index < props.size(); ++index) {
            order[index] = {turnOf(*props[index]), index};
        }
        std::ranges::sort(order);
    }
    std::vector<Prop*> ordered;
    ordered.reserve(props.size());
    for (std::int64_t index = 0; const auto& [turn, written] : order) {
        index += cache->signedWhole(written - index, std::ssize(props));
        if (!cache->expect(index >= 0 && index < std::ssize(props) &&
                           props[static_cast<std::size_t>(index)] != nullptr)) {
            return {};
        }
        ordered.push_back(std::exchange(props[static_cast<std::size_t>(index)], nullptr));
    }
    return ordered;
}

/// Some items of a list, which `each` is given by index. Those that are read are appended to the list.
template <class Item, class Each>
void transferRange(Archive& archive, IndexRange& range, std::vector<Item>& list, Each each) {
    const std::size_t count = archive.count(range.count);
    if (archive.isReading()) {
        range = IndexRange::since(list.size(), list);
    }
    for (std::size_t index = 0; index < count && archive.isSound(); ++index) {
        if (archive.isReading()) {
            list.emplace_back();
            ++range.count;
        }
        each(list[range.first + index]);
    }
}

/// The next step reads only its points' impulses and anchors.
void transferManifold(Archive& archive, Manifold& manifold, ContactList& list) {
    IndexRange points{manifold.firstPoint, manifold.pointCount};
    transferRange(archive, points, list.points, [&](ManifoldPoint& point) {
        archive(point.impulse);
        ContactList::Anchors& anchors = archive.isReading()
                                            ? list.anchors.emplace_back()
                                            : list.anchors[static_cast<std::size_t>(&point - list.points.data())];
        HOOPHOLE_TRANSFER_ALL(archive, anchors, onFirst, onSecond, normal)
        archive.expect(std::abs(glm::length(anchors.normal) - 1) < 0.01F &&
                       glm::length(anchors.onFirst) + glm::length(anchors.onSecond) < longestArm);
    });
    if (archive.isReading() && archive.expect(points.count >= 1 && points.count <= Manifold::mostPoints)) {
        manifold.firstPoint = points.first;
        manifold.pointCount = points.count;
    }
}

/// `second` is null if the next step cannot use the hint.
void transferHint(Archive& archive, ContactList::Hint& hint, const PropKind& first, const PropKind* second) {
    auto& [normal, distance, corners, cornerCount] = hint.found;
    archive.upTo<std::uint32_t>(hint.pieces, UINT32_MAX);
    archive(normal);
    archive.unlessUsual(distance, PieceHint().distance);
    archive.upTo(cornerCount, static_cast<std::uint16_t>(corners.size()));
    for (auto& [onFirst, onSecond] : std::span(corners).first(cornerCount)) {
        archive.upTo<std::uint16_t>(onFirst, UINT16_MAX);
        archive.upTo<std::uint16_t>(onSecond, UINT16_MAX);
        if (second != nullptr) {
            const std::size_t piece = hint.pieces / second->pieces.size();
            archive.expect(piece < first.pieces.size() && onFirst < first.pieces[piece].corners.size() &&
                           onSecond < second->pieces[hint.pieces % second->pieces.size()].corners.size());
        }
    }
}

} // namespace

std::vector<ObjectId> PropWorld::ids() const {
    return keysOf(m_props);
}

void PropWorld::transfer(Archive& archive, const Scenery& scenery, const GroundState& groundState,
                         const PropWorld* present) {
    HOOPHOLE_MEMBERS_ARE(*this, settings, changes, overrides, colliders, kinds, all, grid, sleepers, awake, shoves,
                         motionsBefore, rigid, collider, disturbances, restCheck, lastReports, justPlaced, listing,
                         furthestTravel)
    archive.beginPart("props");
    const std::vector<ObjectId> ids = archive.keysOf(m_props);
    if (archive.isReading()) {
        m_props.reserve(ids.size());
        if (present != nullptr) { // Preparing a shape takes far longer than reading a prop.
            m_kinds = present->m_kinds;
            std::erase_if(m_kinds, [](const auto& entry) { return entry.second.expired(); });
        }
    }
    std::vector<Prop*> props;
    for (const ObjectId id : ids) {
        Prop& prop = *props.emplace_back(&m_props[id]);
        std::shared_ptr<const BodyDef> body = prop.kind ? prop.kind->source : nullptr;
        if (!archive.bodyOf(id, body) || !archive.expect(body->prop.has_value())) {
            return;
        }
        if (archive.isReading()) {
            prop.id = id;
            prop.kind = kindFor(body);
        }
        prop.transfer(archive, groundState);
    }
    if (!archive.isSound()) {
        return;
    }
    transferOrders(archive, props);
    if (Archive* cache = archive.caches()) {
        (*cache)(m_justPlaced);
        m_scenery.transfer(*cache, scenery);
        m_rigid.transfer(*cache, props);
    }
}

void PropWorld::transferOrders(Archive& archive, std::span<Prop* const> props) {
    std::vector<Prop*> awake;
    std::vector<Prop*> asleep;
    for (Prop* prop : props) {
        (prop->awake ? awake : asleep).push_back(prop);
    }
    std::unordered_map<const Prop*, std::uint64_t> places;
    for (const Prop* prop : m_awake) {
        places.emplace(prop, places.size());
    }
    awake = inOrderOf(archive.caches(), awake, [&](const Prop& prop) { return places[&prop]; });
    asleep = inOrderOf(archive.caches(), asleep, &Prop::sleepersTurn);
    const std::vector<Prop*> all = inOrderOf(archive.caches(), {props.begin(), props.end()}, &Prop::gridTurn);
    if (archive.isRestoring()) {
        m_awake = awake;
        std::ranges::for_each(asleep, [this](Prop* prop) { m_sleepers.insert(*prop); });
        std::ranges::for_each(all, [this](Prop* prop) { m_grid.insert(*prop); });
    }
}

void Prop::transfer(Archive& archive, const GroundState& groundState) {
    HOOPHOLE_MEMBERS_ARE(*this, ownId, ownKind, ofCentre, ofOrigin, ownAxes, ownBounds, ownFoot, ownFooting, ownLeeway,
                         isAwake, ownDriver, avoids, slippery, impact, listing, obstacle, restWatch, stamp, step, index,
                         pairs, turnInGrid, turnInSleepers)
    archive.poseOf(id, origin);
    archive(awake);
    if (archive.flag(isHosted() || avoidsHoles || isSlippery)) {
        archive.upTo(driver, Driver::Hand);
        archive(avoidsHoles, isSlippery);
    }
    if (awake || isHosted()) {
        archive.velocities(motion.velocity, motion.spin);
    }
    const Pose centre{origin.toWorld(kind->body.centreOfMass), origin.orientation};
    if (Archive* cache = archive.caches()) {
        cache->unlessUsual(motion.pose.position, centre.position);
        cache->unlessUsual(motion.pose.orientation, centre.orientation);
        cache->unlessUsual(rest, RestWatch::settled());
        cache->unlessUsual(sinceImpact, 1.0F);
        cache->within(leeway, 0, infinity);
        cache->upTo(footing, Footing::CellGround);
        if (archive.isRestoring()) {
            measureWith(footing);
        }
    } else if (archive.isRestoring()) {
        motion.pose = centre;
        rest = awake ? RestWatch() : RestWatch::settled();
        measure(groundState);
    }
}

void RestWatch::transfer(Archive& archive) {
    HOOPHOLE_TRANSFER_ALL(archive, *this, energy, slowFor, quietFor, growingFor)
}

/// Those that move have been advanced through the last step, and so may be off their objects' poses by rounding.
void SceneryColliders::transfer(Archive& archive, const Scenery& scenery) {
    HOOPHOLE_MEMBERS_ARE(*this, objects, moving, withMeshes, tree, changeCount)
    for (auto& [id, object] : m_objects) {
        if (archive.flag(!object.motion.isStill() || object.motion != scenery.at(id).motion)) {
            archive(object.motion);
            archive.within(object.sweptTime, 0, 1);
            if (archive.isRestoring()) {
                place(id, object);
            }
        }
    }
}

void RigidWorld::transfer(Archive& archive, std::span<Prop* const> props) {
    HOOPHOLE_MEMBERS_ARE(*this, movers, bodies, freeVelocities, unsolvedVelocities, lastMovers, finder, ballContacts,
                         islands, solver, reporter)
    m_finder.transfer(archive, props);
    archive(m_ballContacts);
}

void ContactFinder::transfer(Archive& archive, std::span<Prop* const> props) {
    HOOPHOLE_MEMBERS_ARE(*this, movers, stepCount, now, last, wereInLastStep, holeTouches, boxes, pairsByOwner,
                         pairFinder, nearbyScenery, groundContacts, cellContacts, collider, propCollider)
    HOOPHOLE_MEMBERS_ARE(m_now, pairs, manifolds, points, anchors, hints, duration)
    archive(m_now.duration);
    archive.expect(m_now.duration > 1e-6F && m_now.duration <= 1);
    std::vector<Prop*> stepped;
    for (Prop* prop : props) {
        if (archive.flag(prop->contactStep == m_stepCount)) {
            stepped.push_back(prop);
        }
    }
    for (Prop* prop : stepped) {
        if (archive.isReading()) {
            prop->contactStep = m_stepCount;
        }
        transferRange(archive, prop->contactPairs, m_now.pairs, [&](ContactList::Pair& pair) {
            auto& [other, manifolds, hints, offset, turn, margin] = pair;
            archive(other, offset, turn.x, turn.y, turn.z, turn.w, margin);
            const auto found = std::ranges::lower_bound(stepped, other, {}, &Prop::id);
            const PropKind* otherKind =
                found != stepped.end() && (*found)->id == other ? (*found)->kind.get() : nullptr;
            transferRange(archive, manifolds, m_now.manifolds,
                          [&](Manifold& manifold) { transferManifold(archive, manifold, m_now); });
            transferRange(archive, hints, m_now.hints,
                          [&](ContactList::Hint& hint) { transferHint(archive, hint, *prop->kind, otherKind); });
        });
    }
}

void BallContacts::transfer(Archive& archive) {
    HOOPHOLE_MEMBERS_ARE(*this, lastLoads, buckets)
    archive.list(m_lastLoads, [&](Load& load) {
        auto& [between, normal, force] = load;
        archive(between.first, between.second, normal, force);
    });
    if (archive.isReading()) {
        indexLoads();
    }
}

} // namespace hoophole
