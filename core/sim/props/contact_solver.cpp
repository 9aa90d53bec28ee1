#include "core/sim/props/contact_solver.h"

#include "core/sim/math/counting_sort.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace hoophole {

namespace {

/// An island one body deep has converged once an iteration changes no velocity by more than this many m/s,
constexpr float restingTolerance = 1e-4F;
/// plus this fraction of its fastest body's speed: nobody sees a small error in a tumbling heap.
constexpr float movingTolerance = 3e-3F;
/// Single precision tells no finer changes.
constexpr float finestTolerance = 1e-6F;

// An island may take this many iterations for each unit of its difficulty, within the two limits.
constexpr float iterationsADifficulty = 3;
constexpr int usualIterations = 30;
constexpr int mostIterations = 1000;
// A crowded world lowers both limits, to visit no more manifolds than these in a step.
constexpr float usualVisits = 1e4;
constexpr float mostVisits = 2e4;
constexpr int fewestIterations = 6;
/// Even there, a stack that sways at this many m/s may take the square root of its difficulty, and a steadier one more
/// in proportion, down to the second speed. It is about to sleep, and would otherwise begin to fall.
constexpr float standingSway = 0.4F;
constexpr float steadiestSway = 0.01F;
/// A heap there may take this many for each layer of the tallest stack in it. With fewer, a stack acts as a spring that
/// is too soft for its height, and buckles.
constexpr float fewestIterationsALayer = 1;
constexpr float mostIterationsALayer = 4;
/// So many manifolds stay in the processor's cache from one iteration to the next.
constexpr std::size_t batchSize = 128;

/// Overlaps up to this deep are left alone. Pushing bodies right apart would only drop them again.
constexpr float slop = 1e-4F;
constexpr float heapSlop = 1e-3F;
constexpr float easedShareAStep = 0.2F;
constexpr int mostEasingIterations = 8;

/// One body lies flat on the other, or is a ball that the other carries.
bool makesALayer(const Manifold& manifold, const ManifoldPoint& first) {
    const float rise = std::abs(manifold.normal.y);
    if (manifold.pointCount == 1) {
        const glm::vec3 lever = glm::cross(first.arm, manifold.normal);
        return rise > 0.3F && glm::dot(lever, lever) < 1e-10F * glm::dot(first.arm, first.arm);
    }
    return manifold.pointCount >= 3 && rise > 0.999F;
}

int affordable(float visits, std::size_t manifolds, int most) {
    return static_cast<int>(
        std::clamp<float>(visits / static_cast<float>(manifolds), fewestIterations, static_cast<float>(most)));
}

} // namespace

void ContactSolver::solve(const Problem& problem, std::span<const Islands::Island> islands) {
    m_problem = problem;
    m_scratch.resize(problem.bodies.size());
    for (const Islands::Island& island : islands) {
        if (!island.manifolds.empty()) {
            const Effort effort = effortFor(island);
            m_efforts[static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(effort.iterations)))].push_back(
                effort);
        }
    }
    for (std::vector<Effort>& alike : m_efforts) {
        for (auto next = alike.begin(); next != alike.end();) {
            const auto first = next;
            for (std::size_t size = 0; next != alike.end() && size < batchSize; ++next) {
                size += next->island->manifolds.size();
            }
            solveBatch({first, next});
        }
        alike.clear();
    }
}

/// The difficulty grows with the square of the most bodies that a load passes through, and with the ratio of masses.
ContactSolver::Effort ContactSolver::effortFor(const Islands::Island& island) {
    float fastest = 0;
    float sway = 0;
    float leastInverseMass = std::numeric_limits<float>::max();
    float mostInverseMass = 0;
    for (const std::uint32_t index : island.bodies) {
        const SolverBody& body = m_problem.bodies[index];
        fastest = std::max(fastest, body.speed);
        sway = std::max(sway, body.sway);
        leastInverseMass = body.inverse.mass > 0 ? std::min(leastInverseMass, body.inverse.mass) : leastInverseMass;
        mostInverseMass = std::max(mostInverseMass, body.inverse.mass);
    }
    const float steadiness = standingSway / std::max(sway, steadiestSway);
    const auto limited = [](float iterations) { return static_cast<int>(std::min<float>(iterations, mostIterations)); };
    const int most = affordable(mostVisits, m_problem.manifolds.size(), mostIterations);
    if (island.isHeap() && most < usualIterations) {
        const auto layers = static_cast<float>(depthOf(island, [this](const Manifold& manifold) {
            return makesALayer(manifold, m_problem.points[manifold.firstPoint]);
        }));
        const float aLayer = std::clamp(steadiness, fewestIterationsALayer, mostIterationsALayer);
        return {&island, std::max(most, limited(layers * aLayer)), finestTolerance};
    }
    const auto depth = static_cast<float>(depthOf(island, [](const Manifold& /*manifold*/) { return true; }));
    const float root = std::sqrt(mostInverseMass / leastInverseMass);
    const float difficulty = depth * depth * root * std::sqrt(root);
    const int standing = limited(std::sqrt(difficulty) * steadiness);
    const int usual = affordable(usualVisits, m_problem.manifolds.size(), usualIterations);
    return {&island, std::clamp(limited(iterationsADifficulty * (difficulty - 2)), usual, std::max(most, standing)),
            std::max((restingTolerance + movingTolerance * fastest) / difficulty, finestTolerance)};
}

/// The most contacts of those that count that lie between one of its bodies and the scenery. It is 1 for an island in
/// the air.
template <class Counts>
int ContactSolver::depthOf(const Islands::Island& island, Counts counts) {
    constexpr std::uint32_t unsupported = UINT32_MAX - 1;
    if (island.bodies.size() == 1) {
        return 1;
    }
    for (const std::uint32_t body : island.bodies) {
        m_scratch[body] = unsupported;
    }
    m_links.clear();
    for (const std::uint32_t index : island.manifolds) {
        const Manifold& manifold = m_problem.manifolds[index];
        if (counts(manifold)) {
            m_links.push_back({manifold.first, manifold.second});
        }
    }
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [one, other] : m_links) {
            std::uint32_t ground = 0;
            std::uint32_t& first = m_scratch[one];
            std::uint32_t& second = other != Manifold::scenery ? m_scratch[other] : ground;
            if (std::max(first, second) > std::min(first, second) + 1) {
                (first > second ? first : second) = std::min(first, second) + 1;
                changed = true;
            }
        }
    }
    std::uint32_t depth = 1;
    for (const std::uint32_t body : island.bodies) {
        depth = std::max(depth, m_scratch[body] != unsupported ? m_scratch[body] : 1);
    }
    return static_cast<int>(depth);
}

void ContactSolver::solveBatch(std::span<const Effort> efforts) {
    const ContactBatch batch = pack(enrol(efforts));
    const auto giveBodies = [&](BodyVelocity SolverBody::* velocity) {
        const BodyVelocity* next = &m_velocities[1];
        for (const Effort& effort : efforts) {
            for (const std::uint32_t body : effort.island->bodies) {
                m_problem.bodies[body].*velocity = *next++;
            }
        }
    };
    const int limit = std::ranges::max(efforts, {}, &Effort::iterations).iterations;
    m_kernels.prepare(batch, m_problem.duration);
    iterate(batch, m_kernels.relax, limit);
    giveBodies(&SolverBody::velocity);
    // Split impulses: the same problem again, from rest and with no friction, for velocities that are then thrown away.
    const bool isHeap = efforts.back().island->isHeap();
    const float allowed = isHeap ? heapSlop : slop;
    if (m_kernels.finish(batch, m_problem.duration, allowed, easedShareAStep) < -2 * allowed) {
        std::ranges::fill(m_velocities, BodyVelocity());
        iterate(batch, m_kernels.ease, std::min(limit / (isHeap ? 3 : 2), mostEasingIterations));
        giveBodies(&SolverBody::push);
    }
}

/// Each manifold takes the first colour that neither of its bodies has.
std::uint32_t ContactSolver::enrol(std::span<const Effort> efforts) {
    constexpr std::uint32_t bits = 64;
    m_velocities.assign(1, {});
    m_masses.assign(1, {});
    m_colours.assign(1, {});
    m_members.clear();
    std::uint32_t colourCount = 0;
    for (const Effort& effort : efforts) {
        for (const std::uint32_t body : effort.island->bodies) {
            m_scratch[body] = static_cast<std::uint32_t>(m_velocities.size());
            m_velocities.push_back(m_problem.bodies[body].velocity);
            m_masses.push_back(m_problem.bodies[body].inverse);
        }
        m_colours.resize(m_velocities.size());
        for (const std::uint32_t index : effort.island->manifolds) {
            const Manifold& manifold = m_problem.manifolds[index];
            const std::uint32_t first = m_scratch[manifold.first];
            const std::uint32_t second = manifold.second != Manifold::scenery ? m_scratch[manifold.second] : 0;
            Colours& one = m_colours[first];
            Colours& other = second != 0 ? m_colours[second] : one;
            auto colour = static_cast<std::uint32_t>(std::countr_one(one.taken | other.taken));
            if (colour < bits) {
                one.taken |= std::uint64_t{1} << colour;
                other.taken |= std::uint64_t{1} << colour;
            } else {
                colour = std::max({one.beyond, other.beyond, bits});
                one.beyond = other.beyond = colour + 1;
            }
            colourCount = std::max(colourCount, colour + 1);
            m_members.push_back({index, first, second, (colour + 1) * Manifold::mostPoints - manifold.pointCount,
                                 effort.tolerance * effort.tolerance});
        }
    }
    return colourCount;
}

ContactBatch ContactSolver::pack(std::uint32_t colourCount) {
    static constexpr Manifold none{.normal = {0, 1, 0}};
    m_sorted.resize(m_members.size());
    countingSort(
        m_members.size(), std::size_t{colourCount} * Manifold::mostPoints, m_keyEnds,
        [&](std::uint32_t index) { return m_members[index].key; },
        [&](std::uint32_t index, std::uint32_t rank) { m_sorted[rank] = m_members[index]; });
    m_packets.resize(std::max(m_packets.size(), m_sorted.size() / contactLanes + colourCount));
    std::size_t packetCount = 0;
    std::uint32_t rowCount = 0;
    for (std::size_t colour = 0, next = 0; colour < colourCount; ++colour) {
        for (const std::size_t end = m_keyEnds[(colour + 1) * Manifold::mostPoints - 1]; next < end;) {
            ContactPacket& packet = m_packets[packetCount++];
            packet.rowCount = Manifold::mostPoints - m_sorted[next].key % Manifold::mostPoints;
            packet.laneCount = static_cast<std::uint32_t>(std::min(end - next, contactLanes));
            packet.firstRow = std::exchange(rowCount, rowCount + packet.rowCount);
            for (std::size_t lane = 0; lane < contactLanes; ++lane) {
                const Member member = next < end ? m_sorted[next] : Member{};
                packet.manifolds[lane] = next++ < end ? &m_problem.manifolds[member.manifold] : &none;
                packet.first[lane] = member.first;
                packet.second[lane] = member.second;
                packet.tolerance[lane] = member.tolerance;
            }
            next = std::min(next, end);
        }
    }
    m_rows.resize(std::max<std::size_t>(m_rows.size(), rowCount));
    return {{m_packets.data(), packetCount}, m_rows, m_velocities, m_masses, m_problem.points.data()};
}

void ContactSolver::iterate(const ContactBatch& batch, Relax relax, int limit) {
    m_velocitiesBefore = m_velocities;
    m_trends.assign(m_velocities.size(), {});
    float lastEnergy = 0;
    float share = 0;
    for (int iteration = 1;; ++iteration) {
        const IterationResult result = relax(batch, share);
        if (result.hasConverged || iteration >= limit) { // It ends on a plain iteration, so that no contact pulls.
            return;
        }
        share = result.energy < lastEnergy ? result.energy / lastEnergy : 0;
        lastEnergy = result.energy;
        m_kernels.extrapolate(m_velocities, m_velocitiesBefore.data(), m_trends.data(), share);
    }
}

} // namespace hoophole
