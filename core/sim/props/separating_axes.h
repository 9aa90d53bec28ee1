#pragma once

#include "core/sim/props/convex.h"

#include <optional>

namespace hoophole {

/// Pieces that overlap by less than this along an axis are still taken as lying on either side of it.
constexpr float shallowOverlap = 0.001F;

/// How far two bodies may close on each other in one step.
struct Closing {
    glm::vec3 firstTravel{0};
    glm::vec3 secondTravel{0};
    float turning = 0; ///< The most that their spins move any of their points.
    float slack = 0;   ///< For what else may push them.

    /// Either may be stopped by something else, so one's retreat does not cancel the other's approach.
    [[nodiscard]] float marginAlong(const glm::vec3& normal) const {
        const float first = glm::dot(firstTravel, normal);
        const float second = glm::dot(secondTravel, normal);
        return slack + turning + (std::abs(first) - first + std::abs(second) + second) / 2;
    }
    /// The change of their separation if nothing stops them.
    [[nodiscard]] float travelAlong(const glm::vec3& normal) const {
        return glm::dot(firstTravel - secondTravel, normal);
    }
    /// The same, in a frame that has these axes.
    [[nodiscard]] Closing seenIn(const glm::mat3& axes) const {
        return {firstTravel * axes, secondTravel * axes, turning, slack};
    }
};

/// The normal of one piece's side, as a separating axis.
struct SideAxis {
    glm::vec3 normal{0}; ///< From the second piece toward the first.
    bool isFirsts = false;
    float separation = -std::numeric_limits<float>::max();
    float afterStep = separation; ///< The separation once both have travelled.
};

/// The side that best separates two pieces. It is empty if one keeps them apart whatever happens in the step.
std::optional<SideAxis> bestSideOf(const PiecePair& pair, const Closing& closing);

/// The same for two that are this far apart, among the sides that may still part them after they have travelled.
std::optional<SideAxis> passingSideOf(const PiecePair& pair, const Closing& closing, float distance);

/// Where edges of two boxes meet, if the normal of those two separates the boxes by more than `toBeat`.
std::optional<ConvexContact> crossingEdgesOf(const PiecePair& boxes, float toBeat);

} // namespace hoophole
