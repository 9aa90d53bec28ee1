#include "core/sim/ball/ball_mover.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr double impactGap = 1e-7;      // A sweep stops this near a surface.
constexpr double restingGap = 1e-4;     // A ball this near a surface rests on it, unless it bounces
constexpr double fastestResting = 1e-3; // or parts faster than this.
constexpr double lookAhead = 0.1;       // Looking this much further lets the next substeps skip the look.
constexpr int mostMovesASlice = 200;    // A ball that is wedged loses the rest of its slice.
constexpr double seamHeight = 5e-4;     // A step this low between two surfaces is no edge to a ball.
/// What presses a ball this share of its radius into a mesh passes into it, instead of pushing it through.
constexpr double crushedShare = 0.4;
constexpr int mostSweepSteps = 200;
constexpr int mostRounds = 12;
constexpr double converged = 1e-9; // In m/s.
constexpr std::size_t usualCapacity = 32;

void fly(Ball& ball, const Vec3& acceleration, double duration) {
    ball.pose.position += (ball.velocity + acceleration * (duration / 2)) * duration;
    ball.velocity += acceleration * duration;
}

/// A time within which the gap cannot close: the later of two bounds, by speed alone and by the gap's curvature.
double safeTime(double gap, const Proximity& surface, const Vec3& velocity, const Vec3& acceleration, double topSpeed) {
    const double parting = glm::dot(velocity, surface.normal);
    const double bend = std::max(0.0, -glm::dot(acceleration, surface.normal)) + surface.concavity * squared(topSpeed);
    const double root = std::sqrt(squared(parting) + 2 * bend * gap);
    if (parting >= 0 && bend == 0) {
        return infinity;
    }
    return std::max(parting < 0 ? 2 * gap / (root - parting) : (root + parting) / bend, gap / topSpeed);
}

} // namespace

BallMover::BallMover() {
    m_obstacles.reserve(usualCapacity);
    m_found.reserve(usualCapacity);
    m_contacts.reserve(usualCapacity);
    m_faces.reserve(usualCapacity);
    m_supports.reserve(usualCapacity);
    m_touches.reserve(usualCapacity);
}

void BallMover::beginStep(const GravityAndAir& around) {
    m_around = around;
    m_obstacles.clear();
    m_lastLook = {};
}

void BallMover::watch(Obstacle& obstacle) {
    m_obstacles.push_back(&obstacle);
}

void BallMover::advance(Ball& ball, double time, double duration) {
    m_touches.clear();
    const double end = time + duration;
    for (int move = 0; move < mostMovesASlice && end - time > 1e-12; ++move) {
        const Vec3 acceleration = flightAcceleration(ball, m_around, end - time);
        if (isClear(ball, acceleration, time, end - time)) {
            fly(ball, acceleration, end - time);
            return;
        }
        const double reach = travelBound(ball, acceleration, end - time) + lookAhead;
        leaveOverlaps(ball, reach, time);
        bounce(time);
        time += moveAmongContacts(ball, time, end - time);
    }
}

double BallMover::travelBound(const Ball& ball, const Vec3& acceleration, double duration) const {
    double fastestObstacle = 0;
    for (const Obstacle* obstacle : m_obstacles) {
        fastestObstacle = std::max(fastestObstacle, lengthSquared(obstacle->velocity));
    }
    return (glm::length(ball.velocity) + std::sqrt(fastestObstacle) + glm::length(acceleration) * duration) * duration;
}

bool BallMover::isClear(const Ball& ball, const Vec3& acceleration, double time, double duration) const {
    if (m_obstacles.empty()) {
        return true;
    }
    const bool still = std::ranges::none_of(m_obstacles, &Obstacle::mayMove);
    const double moved = glm::distance(ball.pose.position, m_lastLook.centre);
    // Obstacles that move have been moving ever since the look.
    const double ahead = travelBound(ball, acceleration, still ? duration : duration + time - m_lastLook.time);
    return moved + ahead + restingGap < m_lastLook.clearance;
}

void BallMover::findContacts(Ball& ball, double reach, double time) {
    m_contacts.clear();
    m_faces.clear();
    m_lastLook = {ball.pose.position, time, reach};
    for (Obstacle* obstacle : m_obstacles) {
        m_found.clear();
        obstacle->probe(ball.pose.position, ball.body.radius, ball.body.radius + reach, time, m_found);
        for (const Proximity& proximity : m_found) {
            const double gap = m_contacts.emplace_back(ball, *obstacle, proximity, time).gap();
            m_lastLook.clearance = std::min(m_lastLook.clearance, gap);
            if (gap < 2 * seamHeight && !proximity.isEdge && proximity.concavity == 0 && obstacle->inverseMass == 0) {
                m_faces.push_back({ball.pose.position - proximity.normal * proximity.distance, proximity.normal});
            }
        }
    }
    const auto crushed = std::ranges::find_if(m_contacts, [&](const Contact& contact) {
        return contact.gap() < -crushedShare * ball.body.radius && contact.obstacle().isMesh();
    });
    const Vec3 wayOut = crushed != m_contacts.end() ? crushed->normal() : Vec3(0);
    std::erase_if(m_contacts, [&](const Contact& contact) {
        return (contact.obstacle().mayMove() && glm::dot(contact.normal(), wayOut) < 0) ||
               isSeam(contact.obstacle(), contact.surface(), ball.pose.position);
    });
}

bool BallMover::isSeam(const Obstacle& obstacle, const Proximity& surface, const Vec3& centre) const {
    return surface.isEdge && obstacle.inverseMass == 0 && std::ranges::any_of(m_faces, [&](const ContactPoint& face) {
               const Vec3 edge = centre - surface.normal * surface.distance;
               return std::abs(glm::dot(edge - face.position, face.normal)) < seamHeight;
           });
}

bool BallMover::isUnderASupport(const Proximity& surface, const Vec3& centre) const {
    return std::ranges::any_of(m_supports, [&](const Contact& support) {
        const double rise =
            glm::dot(centre - surface.normal * surface.distance - support.point().position, support.normal());
        return rise + support.gap() < seamHeight;
    });
}

void BallMover::leaveOverlaps(Ball& ball, double reach, double time) {
    const Vec3 start = ball.pose.position;
    findContacts(ball, reach, time);
    for (int round = 0; round < mostRounds && !m_contacts.empty(); ++round) {
        const auto firmGap = [](const Contact& contact) {
            return contact.obstacle().givesWay() ? 0 : -contact.excessOverlap();
        };
        const Contact& deepest = *std::ranges::min_element(m_contacts, {}, firmGap);
        if (firmGap(deepest) > -impactGap) {
            break;
        }
        double push = -firmGap(deepest);
        for (const Contact& contact : m_contacts) { // What crushes it must not press its centre through a triangle.
            if (const double toward = -glm::dot(contact.normal(), deepest.normal());
                toward > 0 && contact.obstacle().isMesh()) {
                push = std::min(push, std::max(0.0, contact.surface().distance - ball.body.radius / 2) / toward);
            }
        }
        ball.pose.position += deepest.normal() * push;
        findContacts(ball, reach, time);
    }
    // A ball that rolls round a curve is put back on it here, again and again: it pays for any lift with speed.
    const double lift = 2 * glm::dot(m_around.gravity, start - ball.pose.position);
    if (const double speedSquared = lengthSquared(ball.velocity); lift > 0 && speedSquared > 0) {
        ball.velocity *= std::sqrt(std::max(0.0, 1 - lift / speedSquared));
    }
}

void BallMover::bounce(double time) {
    for (int round = 0; round < mostRounds; ++round) {
        const auto hit = std::ranges::find_if(m_contacts, [](const Contact& contact) {
            return contact.gap() <= 2 * impactGap && contact.approachSpeed() > slowestBounce;
        });
        if (hit == m_contacts.end()) {
            return;
        }
        hit->bounce();
        m_touches.push_back({&hit->obstacle(), time, hit->point(), hit->impulse()});
    }
}

double BallMover::findSupports(const Ball& ball, double time, double duration) {
    m_supports.clear();
    double flatFor = infinity;
    for (const Contact& contact : m_contacts) {
        const double approach = contact.approachSpeed();
        const bool overlaps = contact.gap() < -restingGap;
        if (overlaps || (contact.gap() < restingGap && approach <= slowestBounce && approach > -fastestResting)) {
            m_supports.push_back(contact);
            m_touches.push_back({&contact.obstacle(), time, contact.point()});
            flatFor = std::min(flatFor, ball.body.radius * (contact.surface().concavity > 0 ? 0.1 : 0.5));
        }
    }
    const double shortest = longestSlice / (mostMovesASlice / 2.0);
    return std::min(duration, std::max(shortest, flatFor / std::max(glm::length(ball.velocity), 1e-12)));
}

void BallMover::pressSupports() {
    for (Contact& support : m_supports) {
        support.forgetLoad();
    }
    const int rounds = m_supports.size() == 1 ? 1 : mostRounds;
    double change = infinity;
    for (int round = 0; round < rounds && change > converged; ++round) {
        change = 0;
        for (Contact& support : m_supports) {
            change += support.press();
        }
    }
}

void BallMover::creditSupports(double share) {
    auto touch = m_touches.end() - std::ssize(m_supports);
    for (const Contact& support : m_supports) {
        (touch++)->impulse += support.impulse() * share;
    }
}

double BallMover::sweep(const Ball& ball, const Vec3& acceleration, double time, double duration) {
    const double radius = ball.body.radius;
    double first = duration;
    for (const Obstacle* obstacle : m_obstacles) {
        const bool carries =
            std::ranges::any_of(m_supports, [&](const Contact& support) { return &support.obstacle() == obstacle; });
        if (carries && !obstacle->isMesh()) { // One mesh may be both the floor and a wall.
            continue;
        }
        const Vec3 velocity = ball.velocity - obstacle->velocity;
        const double topSpeed = std::max(glm::length(velocity), glm::length(velocity + acceleration * first)) + 1e-12;
        double elapsed = 0;
        for (int step = 0; step < mostSweepSteps && elapsed < first; ++step) {
            const Vec3 centre = ball.pose.position + (ball.velocity + acceleration * (elapsed / 2)) * elapsed;
            const Vec3 closing = velocity + acceleration * elapsed;
            m_found.clear();
            obstacle->probe(centre, radius, radius + topSpeed * (first - elapsed), time + elapsed, m_found);
            double safe = infinity;
            for (const Proximity& surface : m_found) {
                if (isSeam(*obstacle, surface, centre) || (carries && isUnderASupport(surface, centre))) {
                    continue;
                }
                const double gap = std::max(surface.distance - radius, 0.0);
                const bool hits = gap <= impactGap && glm::dot(closing, surface.normal) < 0;
                // A turning prop can leave a contact that it is moving into, so one at the start is no impact.
                if (!hits || elapsed > 0 || !obstacle->mayMove()) {
                    safe = std::min(safe, hits ? 0 : safeTime(gap, surface, closing, acceleration, topSpeed));
                }
            }
            if (safe == 0) {
                break;
            }
            elapsed += safe;
        }
        first = std::min(first, elapsed);
    }
    return first;
}

double BallMover::moveAmongContacts(Ball& ball, double time, double duration) {
    duration = findSupports(ball, time, duration);
    pressSupports(); // Ends any slow approach at once.
    creditSupports(1);

    const Vec3 velocity = ball.velocity;
    const Vec3 spin = ball.spin;
    ball.velocity += flightAcceleration(ball, m_around, duration) * duration;
    pressSupports();
    for (Contact& support : m_supports) {
        support.resistRolling();
    }
    const Vec3 acceleration = (std::exchange(ball.velocity, velocity) - velocity) / duration;

    const double used = sweep(ball, acceleration, time, duration);
    fly(ball, acceleration, used);
    creditSupports(used / duration);
    ball.spin = glm::mix(spin, ball.spin, used / duration);
    return used;
}

} // namespace hoophole
