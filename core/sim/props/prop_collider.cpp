#include "core/sim/props/prop_collider.h"

#include "core/sim/props/contact_thinning.h"

namespace hoophole {
namespace {

/// Pieces whose normals have this cosine share a manifold.
constexpr float sameNormal = 0.996F;
constexpr std::size_t mostManifolds = 6;

bool isWithin(const glm::vec3& between, const glm::vec3& reach) {
    const glm::vec3 over = glm::abs(between) - reach;
    return std::max({over.x, over.y, over.z}) <= 0;
}

} // namespace

Mover::Mover(const Prop& prop, const Vec3& velocity, const Vec3& spin, double duration)
    : position(prop.motion.pose.position), orientation(prop.motion.pose.orientation), axes(prop.axes),
      travel(velocity * duration), distance(glm::length(travel)),
      turning(static_cast<float>(std::min(glm::length(spin) * duration, widestTurn) * prop.kind->reach)),
      reach(static_cast<float>(prop.kind->reach)), friction(static_cast<float>(prop.kind->body.surface.friction)),
      kind(prop.kind.get()), id(prop.id) {}

std::span<const ConvexContact> PropCollider::collide(const Mover& first, const Mover& second,
                                                     std::span<const ContactList::Hint> hints,
                                                     std::vector<ContactList::Hint>& found) {
    const glm::mat3 axes = glm::transpose(first.axes) * second.axes;
    const glm::vec3 offset = glm::vec3(second.position - first.position) * first.axes;
    const Closing closing =
        Closing{first.travel, second.travel, first.turning + second.turning, bodySlack}.seenIn(first.axes);
    glm::vec3 normal(0);
    if (first.kind->isBox && second.kind->isBox) {
        return m_collider.collide({first.kind->pieces.front(), second.kind->pieces.front(), axes, offset}, closing,
                                  normal);
    }
    findCandidates(*first.kind, *second.kind, axes, offset, closing);
    m_found.clear();
    auto hint = hints.begin();
    for (const Candidate& one : m_firsts) {
        const Convex& piece = first.kind->pieces[one.piece];
        for (const Candidate& other : m_seconds) {
            if (!isWithin(one.middle - other.middle, one.halfSize + other.halfSize)) {
                continue;
            }
            const Convex& otherPiece = second.kind->pieces[other.piece];
            const auto pieces = static_cast<std::uint32_t>(one.piece * second.kind->pieces.size() + other.piece);
            hint = std::find_if(hint, hints.end(), [&](const ContactList::Hint& old) { return old.pieces >= pieces; });
            normal = hint != hints.end() && hint->pieces == pieces ? hint->normal : glm::vec3(0);
            const glm::vec3 centre = piece.centre;
            const PiecePair pair{piece, otherPiece, axes, offset + axes * glm::vec3(otherPiece.centre) - centre};
            for (const ConvexContact& contact : m_collider.collide(pair, closing, normal)) {
                m_found.push_back({centre + contact.point, contact.normal, contact.distance});
            }
            found.push_back({pieces, normal});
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
        (glm::abs(closing.firstTravel) + glm::abs(closing.secondTravel)) / 2.0F + closing.turning + closing.slack;
    const glm::mat3 inverse = glm::transpose(axes);
    const glm::vec3 secondMiddle = offset + shift + axes * second.middle;
    const glm::vec3 secondReach = second.halfSize + turnedHalfSize(inverse, margin);
    m_firsts.clear();
    m_seconds.clear();
    glm::vec3 least(std::numeric_limits<float>::max());
    glm::vec3 most = -least;
    for (std::uint32_t index = 0; const auto& [middle, halfSize] : first.pieceBounds) {
        if (isWithin(inverse * (middle - secondMiddle), secondReach + turnedHalfSize(inverse, halfSize))) {
            m_firsts.push_back({middle, halfSize, index});
            least = glm::min(least, middle - halfSize);
            most = glm::max(most, middle + halfSize);
        }
        ++index;
    }
    if (m_firsts.empty()) {
        return;
    }
    for (std::uint32_t index = 0; const auto& [middle, halfSize] : second.pieceBounds) {
        const Candidate candidate{offset + shift + axes * middle, turnedHalfSize(axes, halfSize) + margin, index++};
        if (isWithin(candidate.middle - (least + most) / 2.0F, candidate.halfSize + (most - least) / 2.0F)) {
            m_seconds.push_back(candidate);
        }
    }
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
