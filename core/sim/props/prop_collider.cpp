#include "core/sim/props/prop_collider.h"

#include "core/sim/props/contact_thinning.h"

#include <utility>

namespace hoophole {
namespace {

/// Pieces whose normals have this cosine share a manifold.
constexpr float sameNormal = 0.996F;
constexpr std::size_t mostManifolds = 6;
constexpr int mostCulls = 2;
/// Of the margin: how much further than a contact other pieces may still meet, as the props turn about it.
constexpr float keptShare = 0.25F;
constexpr float apart = std::numeric_limits<float>::max();

} // namespace

Mover::Mover(const Prop& prop, const Vec3& velocity, const Vec3& spin, double duration)
    : position(prop.motion.pose.position), orientation(prop.motion.pose.orientation), axes(prop.axes),
      travel(velocity * duration), distance(glm::length(travel)),
      turning(static_cast<float>(std::min(glm::length(spin) * duration, widestTurn) * prop.kind->reach)),
      reach(static_cast<float>(prop.kind->reach)),
      friction(prop.isSlippery ? 0 : static_cast<float>(prop.kind->body.surface.friction)), kind(prop.kind.get()),
      id(prop.id) {}

[[gnu::flatten]] std::span<const ConvexContact> PropCollider::collide(const Mover& first, const Mover& second,
                                                                      std::span<const ContactList::Hint> hints,
                                                                      std::vector<ContactList::Hint>& found) {
    const glm::mat3 axes = glm::transpose(first.axes) * second.axes;
    const glm::vec3 offset = glm::vec3(second.position - first.position) * first.axes;
    const Closing closing =
        Closing{first.travel, second.travel, first.turning + second.turning, bodySlack}.seenIn(first.axes);
    if (PieceHint none; first.kind->isBox && second.kind->isBox) {
        return m_collider.collide({first.kind->pieces.front(), second.kind->pieces.front(), axes, offset}, closing,
                                  none);
    }
    pairPieces(*first.kind, *second.kind, axes, offset, closing, hints, found);
    // A plane that parts two pieces often parts most of the others too. And once a contact holds the props apart along
    // it, pieces that lie much further apart along it cannot meet.
    m_found.clear();
    glm::vec3 culledAlong(0);
    for (int culls = 0; !m_pairings.empty();) {
        std::swap(m_pairings.back(), culls < mostCulls ? *std::ranges::min_element(m_pairings, {}, &Pairing::nearness)
                                                       : m_pairings.back());
        const Pairing pairing = m_pairings.back();
        m_pairings.pop_back();
        const Convex& piece = first.kind->pieces[pairing.first];
        const Convex& otherPiece = second.kind->pieces[pairing.second];
        const glm::vec3 centre = piece.centre;
        PieceHint& next = found[pairing.hint].found;
        for (const ConvexContact& contact : m_collider.collide(
                 {piece, otherPiece, axes, offset + axes * glm::vec3(otherPiece.centre) - centre}, closing, next)) {
            m_found.push_back({centre + contact.point, contact.normal, contact.distance});
        }
        if (culls < mostCulls && m_pairings.size() > 1 && next.normal != glm::vec3(0) &&
            glm::dot(next.normal, culledAlong) < sameNormal) {
            const float margin = closing.marginAlong(next.normal);
            culledAlong = next.normal;
            cull(*first.kind, *second.kind, axes, offset, culledAlong,
                 std::min(margin, std::max(next.distance, 0.0F) + bodySlack + keptShare * margin));
            ++culls;
        }
    }
    mergeManifolds();
    return m_merged;
}

/// Those that were nearest in the last step come first, and then new ones by the distance between their middles.
void PropCollider::pairPieces(const PropKind& first, const PropKind& second, const glm::mat3& axes,
                              const glm::vec3& offset, const Closing& closing, std::span<const ContactList::Hint> hints,
                              std::vector<ContactList::Hint>& found) {
    m_pairings.clear();
    auto hint = hints.begin();
    for (const auto [one, other] :
         m_piecePairFinder.find(first.pieceBounds, second.pieceBounds, axes, offset, closing)) {
        const auto pieces = static_cast<std::uint32_t>(one * second.pieces.size() + other);
        while (hint != hints.end() && hint->pieces < pieces) {
            ++hint;
        }
        const ContactList::Hint& next =
            found.emplace_back(hint != hints.end() && hint->pieces == pieces ? *hint : ContactList::Hint{pieces});
        float nearness = next.found.distance;
        if (nearness == apart) {
            const glm::vec3 between =
                offset + axes * second.pieceBounds.middleOf(other) - first.pieceBounds.middleOf(one);
            nearness = 1 + glm::dot(between, between);
        }
        m_pairings.push_back({one, other, static_cast<std::uint32_t>(found.size() - 1), nearness});
    }
}

void PropCollider::cull(const PropKind& first, const PropKind& second, const glm::mat3& axes, const glm::vec3& offset,
                        const glm::vec3& normal, float gap) {
    const auto reachOf = [](float& known, const Convex& piece, const glm::vec3& direction) {
        if (known == apart) {
            known = glm::dot(glm::vec3(piece.centre) + piece.furthestAlong(direction), direction);
        }
        return known;
    };
    const std::size_t firstCount = first.pieces.size();
    m_reaches.assign(firstCount + second.pieces.size(), apart);
    const glm::vec3 inSecond = normal * axes;
    const float least = -glm::dot(offset, normal) - gap;
    std::size_t kept = 0;
    for (const Pairing pairing : m_pairings) {
        m_pairings[kept] = pairing;
        kept += static_cast<std::size_t>(
            reachOf(m_reaches[pairing.first], first.pieces[pairing.first], -normal) +
                reachOf(m_reaches[firstCount + pairing.second], second.pieces[pairing.second], inSecond) >=
            least);
    }
    m_pairings.resize(kept);
}

/// The deepest contact that is left gives each manifold its normal.
void PropCollider::mergeManifolds() {
    m_merged.clear();
    for (std::size_t count = 0; count < mostManifolds && !m_found.empty(); ++count) {
        const glm::vec3 normal = std::ranges::min(m_found, {}, &ConvexContact::distance).normal;
        const std::size_t first = m_merged.size();
        std::size_t left = 0;
        for (const ConvexContact& contact : m_found) {
            if (glm::dot(contact.normal, normal) > sameNormal) {
                m_merged.push_back({contact.point, normal, contact.distance});
            } else {
                m_found[left++] = contact;
            }
        }
        m_found.resize(left);
        thinOut(m_merged, first, Manifold::mostPoints);
    }
}

} // namespace hoophole
