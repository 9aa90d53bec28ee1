#pragma once

#include "core/sim/props/contact_list.h"
#include "core/sim/props/convex_collider.h"
#include "core/sim/props/prop.h"

namespace hoophole {

/// A prop as the narrowphase sees it during one step.
struct Mover {
    /// It travels at these velocities for `duration`.
    Mover(const Prop& prop, const Vec3& velocity, const Vec3& spin, double duration);
    /// It stands still.
    explicit Mover(const Prop& prop) : Mover(prop, Vec3(0), Vec3(0), 0) {}

    Vec3 position; ///< Of its centre of mass.
    glm::quat orientation;
    glm::mat3 axes;
    glm::vec3 travel;
    float distance; ///< The length of `travel`.
    float turning;  ///< The most that its spin moves any of its points.
    float reach;
    float friction;
    const PropKind* kind;
    ObjectId id;

    /// Its prop's bounds, over the step and with this margin.
    [[nodiscard]] Bounds swept(const Bounds& bounds, double margin) const {
        const glm::vec3 forward = (travel + absolute(travel)) / 2.0F;
        return {bounds.min + Vec3(travel - forward) - (turning + margin),
                bounds.max + Vec3(forward) + (turning + margin)};
    }
};

/// Further turns in one step would outrun contacts that were found before it.
constexpr double widestTurn = pi / 4;
/// Contacts are found this far beyond two bodies' own travel, for whatever else may push them in the step.
constexpr float bodySlack = 0.005F;

/// Finds where two props of any number of pieces touch.
class PropCollider {
public:
    /// The contacts are in the frame of the first's centre of mass. Those of one manifold are together, and have the
    /// same normal. They last until the next call. `found` gets the hints for the next step.
    std::span<const ConvexContact> collide(const Mover& first, const Mover& second,
                                           std::span<const ContactList::Hint> hints,
                                           std::vector<ContactList::Hint>& found);
    /// The same, for two that are not followed from step to step.
    std::span<const ConvexContact> collide(const Mover& first, const Mover& second) {
        m_unusedHints.clear();
        return collide(first, second, {}, m_unusedHints);
    }

private:
    /// Two pieces whose bounds meet.
    struct Pairing {
        std::uint32_t first;
        std::uint32_t second;
        std::uint32_t hint; ///< Its place among those that are found.
        float nearness;     ///< The least is tried first.
    };

    void pairPieces(const PropKind& first, const PropKind& second, const glm::mat3& axes, const glm::vec3& offset,
                    const Closing& closing, std::span<const ContactList::Hint> hints,
                    std::vector<ContactList::Hint>& found);
    /// Drops the pairings that lie further apart than `gap` along the normal.
    void cull(const PropKind& first, const PropKind& second, const glm::mat3& axes, const glm::vec3& offset,
              const glm::vec3& normal, float gap);
    void mergeManifolds();

    ConvexCollider m_collider;
    PiecePairFinder m_piecePairFinder;
    std::vector<float> m_reaches; // Of each piece of both props toward the other, along the normal of the last cull.
    std::vector<Pairing> m_pairings;
    std::vector<ContactList::Hint> m_unusedHints;
    std::vector<ConvexContact> m_found;
    std::vector<ConvexContact> m_merged;
};

} // namespace hoophole
