#include "core/sim/props/separating_axes.h"

#include <algorithm>
#include <array>
#include <bit>

namespace hoophole {
namespace {

class SideChooser {
public:
    explicit SideChooser(const Closing& closing) : m_closing(closing) {}

    SideAxis best;

    /// Returns false if the axis keeps the pieces apart. Of two axes that both separate them, the one that goes on
    /// doing so is better. Otherwise a box that slides over a row of others would catch on the side of the next.
    bool offer(const glm::vec3& normal, bool isFirsts, float separation) {
        constexpr float rounding = 1e-6F;
        if (separation > m_closing.marginAlong(normal)) {
            return false;
        }
        const float afterStep = separation + m_closing.travelAlong(normal);
        if (std::min(separation, best.separation) > -shallowOverlap ? afterStep > best.afterStep + rounding
                                                                    : separation > best.separation + rounding) {
            best = {normal, isFirsts, separation, afterStep};
        }
        return true;
    }

private:
    const Closing& m_closing;
};

bool offerBoxSides(const PiecePair& boxes, SideChooser& chooser) {
    const auto& [first, second, axes, offset] = boxes;
    const glm::vec3 inSecond = offset * axes;
    const glm::vec3 firsts = absolute(offset) - first.halfSize - turnedHalfSize(axes, second.halfSize);
    const glm::vec3 seconds =
        absolute(inSecond) - second.halfSize - turnedHalfSize(glm::transpose(axes), first.halfSize);
    // The others overlap more than the best does, and not shallowly.
    const glm::vec3 most = glm::max(firsts, seconds);
    const float least = std::min(std::max({most.x, most.y, most.z}) - 1e-5F, -shallowOverlap);
    unsigned candidates = 0;
    for (int axis = 0; axis < 3; ++axis) {
        candidates |= (seconds[axis] >= least ? 1U : 0U) << axis | (firsts[axis] >= least ? 8U : 0U) << axis;
    }
    const std::array<glm::vec3, 6> directions{axes[0], axes[1], axes[2], {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const std::array separations{seconds.x, seconds.y, seconds.z, firsts.x, firsts.y, firsts.z};
    for (; candidates != 0; candidates &= candidates - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(candidates));
        const glm::vec3& direction = directions[index];
        if (!chooser.offer(direction * -std::copysign(1.0F, glm::dot(direction, offset)), index >= 3,
                           separations[index])) {
            return false;
        }
    }
    return true;
}

template <class IsWanted>
bool offerHullSides(const PiecePair& pair, SideChooser& chooser, IsWanted isWanted) {
    const auto offerSeconds = [&](const Convex::Side& side) {
        const glm::vec3 normal = pair.axes * side.normal;
        return glm::dot(normal, pair.offset) > 0 || !isWanted(normal) ||
               chooser.offer(normal, false,
                             glm::dot(pair.first.furthestAlong(-normal) - pair.offset, normal) - side.offset);
    };
    const auto offerFirsts = [&](const Convex::Side& side) {
        return glm::dot(side.normal, pair.offset) < 0 || !isWanted(-side.normal) ||
               chooser.offer(-side.normal, true,
                             glm::dot(pair.secondsFurthestAlong(-side.normal), side.normal) - side.offset);
    };
    return std::ranges::all_of(pair.second.sides, offerSeconds) && std::ranges::all_of(pair.first.sides, offerFirsts);
}

} // namespace

[[gnu::flatten]] std::optional<SideAxis> bestSideOf(const PiecePair& pair, const Closing& closing) {
    SideChooser chooser(closing);
    const bool mayTouch = pair.first.isBox && pair.second.isBox
                              ? offerBoxSides(pair, chooser)
                              : offerHullSides(pair, chooser, [](const glm::vec3& /*normal*/) { return true; });
    return mayTouch ? std::optional(chooser.best) : std::nullopt;
}

std::optional<SideAxis> passingSideOf(const PiecePair& pair, const Closing& closing, float distance) {
    if (distance + glm::distance(closing.firstTravel, closing.secondTravel) - closing.turning <= -shallowOverlap) {
        return SideAxis();
    }
    SideChooser chooser(closing);
    const auto mayStayApart = [&](const glm::vec3& normal) {
        return distance + closing.travelAlong(normal) - closing.turning > -shallowOverlap;
    };
    return offerHullSides(pair, chooser, mayStayApart) ? std::optional(chooser.best) : std::nullopt;
}

[[gnu::flatten]] std::optional<ConvexContact> crossingEdgesOf(const PiecePair& boxes, float toBeat) {
    constexpr float parallel = 1e-4F; // The square of a sine.
    const auto& [first, second, axes, offset] = boxes;
    const auto rolled = [](const glm::vec3& vector) { return glm::vec3(vector.y, vector.z, vector.x); };
    const glm::vec3 halfNext = rolled(first.halfSize);
    const glm::vec3 halfLast = rolled(halfNext);
    std::array<float, 9> separations{};
    for (int seconds = 0; seconds < 3; ++seconds) { // Each component is for one axis of the first.
        const glm::vec3 next = rolled(axes[seconds]);
        const glm::vec3 last = rolled(next);
        const int one = (seconds + 1) % 3;
        const int other = (seconds + 2) % 3;
        const glm::vec3 gap = absolute(rolled(rolled(offset)) * next - rolled(offset) * last) -
                              halfNext * absolute(last) - halfLast * absolute(next) -
                              second.halfSize[one] * absolute(axes[other]) -
                              second.halfSize[other] * absolute(axes[one]);
        const glm::vec3 sineSquared = next * next + last * last;
        for (int firsts = 0; firsts < 3; ++firsts) { // Signed squares have the same order, and need no root.
            const int axis = 3 * seconds + firsts;
            separations[static_cast<std::size_t>(axis)] =
                sineSquared[firsts] > parallel ? gap[firsts] * std::abs(gap[firsts]) / sineSquared[firsts] : -1e30F;
        }
    }
    int best = 0;
    float most = separations[0];
    for (int index = 1; index < 9; ++index) {
        const float value = separations[static_cast<std::size_t>(index)];
        best = value > most ? index : best;
        most = std::max(most, value);
    }
    if (most <= toBeat * std::abs(toBeat)) {
        return std::nullopt;
    }
    const int firsts = best % 3;
    const int seconds = best / 3;
    const glm::vec3 along = glm::mat3(1)[firsts];
    glm::vec3 normal = glm::normalize(glm::cross(along, axes[seconds]));
    normal *= -std::copysign(1.0F, glm::dot(normal, offset));
    glm::vec3 onFirst = first.furthestAlong(-normal);
    glm::vec3 onSecond = second.furthestAlong(normal * axes);
    onFirst[firsts] = onSecond[seconds] = 0;
    const glm::vec3 between = offset + axes * onSecond - onFirst;
    const float cosine = axes[seconds][firsts];
    const float share = (between[firsts] - cosine * glm::dot(between, axes[seconds])) / (1 - cosine * cosine);
    onFirst[firsts] = glm::clamp(share, -first.halfSize[firsts], first.halfSize[firsts]);
    return ConvexContact{onFirst, normal, -glm::dot(between, normal)};
}

} // namespace hoophole
