#include "core/sim/props/contact_solver.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hoophole {

namespace {

/// An island one body deep has converged once an iteration changes no velocity by more than this many m/s,
constexpr double restingTolerance = 1e-4;
/// plus this fraction of its fastest body's speed: nobody sees a small error in a tumbling heap.
constexpr double movingTolerance = 3e-3;

// An island may take this many iterations for each unit of its difficulty, within the two limits.
constexpr double iterationsADifficulty = 3;
constexpr int usualIterations = 30;
constexpr int mostIterations = 1000;
// A huge island gets fewer than either limit, in order to visit no more contacts than these.
constexpr double usualRowVisits = 2e5;
constexpr double mostRowVisits = 4e5;
constexpr int fewestIterations = 8;

constexpr std::uint32_t unlisted = UINT32_MAX;
constexpr std::uint32_t unsupported = UINT32_MAX - 1;

/// Overlaps up to this deep are left alone. Pushing bodies right apart would only drop them again.
constexpr double slop = 1e-4;
constexpr double easedShareAStep = 0.2;
constexpr double easingToleranceScale = 5;

[[gnu::always_inline]] inline void apply(SolverBody& body, const Vec3& impulse, const Vec3& arm) {
    body.velocity += impulse * body.inverseMass;
    body.spin += body.inverseInertia * glm::cross(arm, impulse);
}

/// The change of a point's velocity for an impulse there, both along the given axes.
glm::dmat3 responseOf(const SolverBody& body, const Vec3& arm, const glm::dmat3& axes) {
    const glm::dmat3 levers(glm::cross(arm, axes[0]), glm::cross(arm, axes[1]), glm::cross(arm, axes[2]));
    return glm::dmat3(body.inverseMass) + glm::transpose(levers) * (body.inverseInertia * levers);
}

/// Duff et al. 2017, "Building an Orthonormal Basis, Revisited".
glm::dmat3 axesAround(const Vec3& n) {
    const double sign = std::copysign(1.0, n.z);
    const double a = -1 / (sign + n.z);
    const double b = n.x * n.y * a;
    return {n, {1 + sign * n.x * n.x * a, sign * b, -sign * n.x}, {b, sign + n.y * n.y * a, -n.y}};
}

} // namespace

void ContactSolver::solve(std::span<SolverBody> bodies, std::span<SolverContact> contacts, double duration) {
    groupIslands(bodies.size(), contacts);
    m_depths.assign(bodies.size(), unlisted);
    for (std::size_t root = 0, first = 0; root < bodies.size(); first = m_islandEnds[root++]) {
        if (m_islandEnds[root] > first) {
            solveIsland(bodies, contacts, std::span(m_order).subspan(first, m_islandEnds[root] - first), duration);
        }
    }
}

std::uint32_t ContactSolver::rootOf(std::uint32_t body) {
    while (m_parents[body] != body) {
        body = m_parents[body] = m_parents[m_parents[body]];
    }
    return body;
}

void ContactSolver::groupIslands(std::size_t bodyCount, std::span<const SolverContact> contacts) {
    m_parents.resize(bodyCount);
    std::iota(m_parents.begin(), m_parents.end(), 0);
    for (const SolverContact& contact : contacts) {
        if (contact.second != SolverContact::scenery) {
            const std::uint32_t root = rootOf(contact.first);
            m_parents[rootOf(contact.second)] = root;
        }
    }
    m_islandEnds.assign(bodyCount + 1, 0);
    for (const SolverContact& contact : contacts) {
        ++m_islandEnds[rootOf(contact.first) + 1];
    }
    std::partial_sum(m_islandEnds.begin(), m_islandEnds.end(), m_islandEnds.begin());
    m_order.resize(contacts.size());
    for (std::uint32_t index = 0; index < contacts.size(); ++index) {
        m_order[m_islandEnds[rootOf(contacts[index].first)]++] = index;
    }
}

void ContactSolver::solveIsland(std::span<SolverBody> bodies, std::span<SolverContact> contacts,
                                std::span<const std::uint32_t> island, double duration) {
    m_rows.clear();
    m_trends.clear();
    double deepest = 0;
    for (const std::uint32_t index : island) {
        addRow(bodies, contacts[index], duration);
        deepest = std::min(deepest, contacts[index].distance);
    }
    const double difficulty = difficultyOf(contacts, island);
    const auto affordable = [&](double visits, int most) {
        return std::clamp<double>(visits / static_cast<double>(m_rows.size()), fewestIterations, most);
    };
    const double limit = std::clamp(iterationsADifficulty * difficulty, affordable(usualRowVisits, usualIterations),
                                    affordable(mostRowVisits, mostIterations));
    iterate(1 / difficulty, static_cast<int>(limit));
    auto row = m_rows.cbegin();
    for (const std::uint32_t index : island) {
        contacts[index].impulse = row->axes * row->impulse;
        ++row;
    }
    if (deepest < -2 * slop) {
        easeOutOverlaps(contacts, island, duration);
    }
}

/// It grows with the square of the most bodies that a load passes through, and with the ratio of masses.
double ContactSolver::difficultyOf(std::span<const SolverContact> contacts, std::span<const std::uint32_t> island) {
    if (m_trends.size() == 1) {
        return 1;
    }
    for (bool changed = true; std::exchange(changed, false);) {
        for (const std::uint32_t index : island) {
            std::uint32_t ground = 0;
            std::uint32_t& first = m_depths[contacts[index].first];
            std::uint32_t& second =
                contacts[index].second != SolverContact::scenery ? m_depths[contacts[index].second] : ground;
            if (std::max(first, second) > std::min(first, second) + 1) {
                (first > second ? first : second) = std::min(first, second) + 1;
                changed = true;
            }
        }
    }
    std::uint32_t depth = 1;
    double lightest = 0;
    double heaviest = infinity;
    for (const Trend& trend : m_trends) {
        depth = std::max(depth, m_depths[trend.index] != unsupported ? m_depths[trend.index] : 1);
        lightest = std::max(lightest, trend.body->inverseMass);
        heaviest = std::min(heaviest, trend.body->inverseMass);
    }
    const double root = std::sqrt(lightest / heaviest);
    return squared(depth) * root * std::sqrt(root);
}

void ContactSolver::addRow(std::span<SolverBody> bodies, const SolverContact& contact, double duration) {
    for (const std::uint32_t body : {contact.first, contact.second}) {
        if (body != SolverContact::scenery && m_depths[body] == unlisted) {
            m_depths[body] = unsupported;
            m_trends.push_back({&bodies[body], body});
        }
    }
    SolverBody* first = &bodies[contact.first];
    SolverBody* second = contact.second != SolverContact::scenery ? &bodies[contact.second] : nullptr;
    const glm::dmat3 axes = axesAround(contact.normal);
    glm::dmat3 response = responseOf(*first, contact.firstArm, axes);
    apply(*first, contact.impulse, contact.firstArm);
    if (second != nullptr) {
        response += responseOf(*second, contact.secondArm, axes);
        apply(*second, -contact.impulse, contact.secondArm);
    }
    const glm::dmat2 across(response[1][1], response[1][2], response[2][1], response[2][2]);
    const double largestEigenvalue =
        (across[0][0] + across[1][1]) / 2 + std::sqrt(squared(across[0][0] - across[1][1]) / 4 + squared(across[0][1]));
    m_rows.push_back({.first = first,
                      .second = second,
                      .firstArm = contact.firstArm,
                      .secondArm = contact.secondArm,
                      .axes = axes,
                      .target = contact.surfaceVelocity * axes - Vec3(std::max(contact.distance, 0.0) / duration, 0, 0),
                      .response = response[0],
                      .normalMass = 1 / response[0][0],
                      .stickingMass = glm::inverse(across),
                      .slidingMass = 1 / largestEigenvalue,
                      .friction = contact.friction,
                      .impulse = contact.impulse * axes});
}

void ContactSolver::iterate(double toleranceScale, int limit) {
    double lastEnergy = 0;
    double share = 0;
    for (int iteration = 1;; ++iteration) {
        for (Trend& trend : m_trends) {
            trend.velocityBefore = trend.body->velocity;
            trend.spinBefore = trend.body->spin;
        }
        const Progress progress = relax(share);
        double fastest = 0;
        for (const Trend& trend : m_trends) {
            fastest = std::max(fastest, lengthSquared(trend.body->velocity));
        }
        // It ends on a plain iteration, so that no contact pulls.
        if (progress.largest <=
                squared(toleranceScale) * (squared(restingTolerance) + squared(movingTolerance) * fastest) ||
            iteration == limit) {
            return;
        }
        const double ratio = progress.energy / std::exchange(lastEnergy, progress.energy);
        share = ratio < 1 ? ratio : 0;
        extrapolateBodies(share);
    }
}

ContactSolver::Progress ContactSolver::relax(double share) {
    Progress progress;
    for (Row& row : m_rows) {
        row.trend *= share;
        row.impulse += row.trend;
        row.trend += row.change;
        Vec3 relative = row.first->velocity + glm::cross(row.first->spin, row.firstArm);
        if (row.second != nullptr) {
            relative -= row.second->velocity + glm::cross(row.second->spin, row.secondArm);
        }
        const Vec3 error = relative * row.axes - row.target;
        const double load = std::max(0.0, row.impulse.x - error.x * row.normalMass);
        const double loadChange = load - row.impulse.x;
        Vec2 grip(0);
        if (const double limit = row.friction * load; limit > 0) {
            const Vec2 slip(error.y + row.response.y * loadChange, error.z + row.response.z * loadChange);
            const Vec2 held(row.impulse.y, row.impulse.z);
            grip = held - row.stickingMass * slip;
            if (glm::dot(grip, grip) > squared(limit)) { // One mass for both tangents keeps friction opposite the slip.
                grip = capped(held - slip * row.slidingMass, limit);
            }
        }
        const Vec3 impulse(load, grip.x, grip.y);
        row.change = impulse - std::exchange(row.impulse, impulse);
        if (const double size = lengthSquared(row.change); size > 0) {
            const Vec3 inWorld = row.axes * row.change;
            apply(*row.first, inWorld, row.firstArm);
            if (row.second != nullptr) {
                apply(*row.second, -inWorld, row.secondArm);
            }
            progress.energy += size * row.response.x;
            progress.largest = std::max(progress.largest, size * squared(row.response.x));
        }
    }
    return progress;
}

void ContactSolver::extrapolateBodies(double share) {
    for (Trend& trend : m_trends) {
        SolverBody& body = *trend.body;
        body.velocity += trend.velocity * share;
        body.spin += trend.spin * share;
        trend.velocity = body.velocity - trend.velocityBefore;
        trend.spin = body.spin - trend.spinBefore;
    }
}

/// Split impulses: the same problem again, from rest and with no friction, for velocities that are then thrown away.
void ContactSolver::easeOutOverlaps(std::span<const SolverContact> contacts, std::span<const std::uint32_t> island,
                                    double duration) {
    const auto swapVelocities = [this] {
        for (const Trend& trend : m_trends) {
            std::swap(trend.body->velocity, trend.body->push);
            std::swap(trend.body->spin, trend.body->pushSpin);
        }
    };
    auto row = m_rows.begin();
    for (const std::uint32_t index : island) {
        const double distance = contacts[index].distance;
        row->target = {(distance > 0 ? -distance : std::max(0.0, -distance - slop) * easedShareAStep) / duration, 0, 0};
        row->impulse = Vec3(0);
        (row++)->friction = 0;
    }
    swapVelocities();
    iterate(easingToleranceScale, fewestIterations);
    swapVelocities();
}

} // namespace hoophole
