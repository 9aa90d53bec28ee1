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

bool isWithin(const glm::vec3& between, const glm::vec3& reach) {
    const glm::vec3 over = absolute(between) - reach;
    return std::max(std::max(over.x, over.y), over.z) <= 0;
}

} // namespace

Mover::Mover(const Prop& prop, const Vec3& velocity, const Vec3& spin, double duration)
    : position(prop.motion.pose.position), orientation(prop.motion.pose.orientation), axes(prop.axes),
      travel(velocity * duration), distance(glm::length(travel)),
      turning(static_cast<float>(std::min(glm::length(spin) * duration, widestTurn) * prop.kind->reach)),
      reach(static_cast<float>(prop.kind->reach)), friction(static_cast<float>(prop.kind->body.surface.friction)),
      kind(prop.kind.get()), id(prop.id) {}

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
    findCandidates(*first.kind, *second.kind, axes, offset, closing);
    pairCandidates(second.kind->pieces.size(), hints, found);
    // A plane that parts two pieces often parts most of the others too. And once a contact holds the props apart along
    // it, pieces that lie much further apart along it cannot meet.
    m_found.clear();
    glm::vec3 culledAlong(0);
    for (int culls = 0; !m_pairings.empty();) {
        std::swap(m_pairings.back(), culls < mostCulls ? *std::ranges::min_element(m_pairings, {}, &Pairing::nearness)
                                                       : m_pairings.back());
        const Pairing pairing = m_pairings.back();
        m_pairings.pop_back();
        const Convex& piece = first.kind->pieces[m_firsts[pairing.first].piece];
        const Convex& otherPiece = second.kind->pieces[m_seconds[pairing.second].piece];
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

/// The pieces of each that may reach the other's bounds. The second's bounds hold all that the step may add.
void PropCollider::findCandidates(const PropKind& first, const PropKind& second, const glm::mat3& axes,
                                  const glm::vec3& offset, const Closing& closing) {
    const glm::vec3 shift = (closing.secondTravel - closing.firstTravel) / 2.0F;
    const glm::vec3 margin =
        (absolute(closing.firstTravel) + absolute(closing.secondTravel)) / 2.0F + closing.turning + closing.slack;
    const glm::mat3 inverse = glm::transpose(axes);
    const glm::vec3 secondMiddle = offset + shift + axes * second.middle;
    const glm::vec3 secondReach = second.halfSize + turnedHalfSize(inverse, margin);
    const glm::mat3 sizes(absolute(axes[0]), absolute(axes[1]), absolute(axes[2]));
    // These loops write every item and count those that stay, since which do cannot be predicted.
    m_firsts.resize(std::max(m_firsts.size(), first.pieces.size()));
    m_seconds.resize(std::max(m_seconds.size(), second.pieces.size()));
    std::uint32_t count = 0;
    for (std::uint32_t index = 0; const auto& [middle, halfSize] : first.pieceBounds) {
        m_firsts[count] = {middle, halfSize, index++};
        count += static_cast<std::uint32_t>(isWithin((middle - secondMiddle) * axes, secondReach + halfSize * sizes));
    }
    m_firstCount = std::exchange(count, 0);
    m_secondCount = 0;
    if (m_firstCount == 0) {
        return;
    }
    glm::vec3 least(std::numeric_limits<float>::max());
    glm::vec3 most = -least;
    for (const Candidate& candidate : std::span(m_firsts).first(m_firstCount)) {
        least = glm::min(least, candidate.middle - candidate.halfSize);
        most = glm::max(most, candidate.middle + candidate.halfSize);
    }
    for (std::uint32_t index = 0; const auto& [middle, halfSize] : second.pieceBounds) {
        const Candidate candidate{offset + shift + axes * middle, sizes * halfSize + margin, index++};
        m_seconds[count] = candidate;
        count += static_cast<std::uint32_t>(
            isWithin(candidate.middle - (least + most) / 2.0F, candidate.halfSize + (most - least) / 2.0F));
    }
    m_secondCount = count;
}

/// Those that were nearest in the last step come first, and then new ones by the distance between their middles.
void PropCollider::pairCandidates(std::size_t piecesOfSecond, std::span<const ContactList::Hint> hints,
                                  std::vector<ContactList::Hint>& found) {
    m_pairings.resize(std::size_t{m_firstCount} * m_secondCount);
    std::size_t count = 0;
    for (std::uint32_t one = 0; one < m_firstCount; ++one) {
        const Candidate first = m_firsts[one];
        for (std::uint32_t other = 0; other < m_secondCount; ++other) {
            m_pairings[count].first = one;
            m_pairings[count].second = other;
            count += static_cast<std::size_t>(
                isWithin(first.middle - m_seconds[other].middle, first.halfSize + m_seconds[other].halfSize));
        }
    }
    m_pairings.resize(count);
    auto hint = hints.begin();
    for (Pairing& pairing : m_pairings) {
        const Candidate& first = m_firsts[pairing.first];
        const Candidate& second = m_seconds[pairing.second];
        const auto pieces = static_cast<std::uint32_t>(first.piece * piecesOfSecond + second.piece);
        while (hint != hints.end() && hint->pieces < pieces) {
            ++hint;
        }
        pairing.hint = static_cast<std::uint32_t>(found.size());
        found.push_back(hint != hints.end() && hint->pieces == pieces ? *hint : ContactList::Hint{pieces});
        pairing.nearness = std::min(found.back().found.distance,
                                    1 + glm::dot(first.middle - second.middle, first.middle - second.middle));
    }
}

void PropCollider::cull(const PropKind& first, const PropKind& second, const glm::mat3& axes, const glm::vec3& offset,
                        const glm::vec3& normal, float gap) {
    const auto reachOf = [](Candidate& candidate, const PropKind& kind, const glm::vec3& direction) {
        if (const Convex& piece = kind.pieces[candidate.piece]; candidate.reach == apart) {
            candidate.reach = glm::dot(glm::vec3(piece.centre) + piece.furthestAlong(direction), direction);
        }
        return candidate.reach;
    };
    for (const std::span candidates :
         {std::span(m_firsts).first(m_firstCount), std::span(m_seconds).first(m_secondCount)}) {
        std::ranges::for_each(candidates, [](Candidate& candidate) { candidate.reach = apart; });
    }
    const glm::vec3 inSecond = normal * axes;
    const float least = -glm::dot(offset, normal) - gap;
    std::size_t kept = 0;
    for (const Pairing pairing : m_pairings) {
        m_pairings[kept] = pairing;
        kept += static_cast<std::size_t>(reachOf(m_firsts[pairing.first], first, -normal) +
                                             reachOf(m_seconds[pairing.second], second, inSecond) >=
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
