#pragma once

#include "core/sim/ball/contact.h"

namespace hoophole {

/// The longest stretch of flight that is taken as one parabola. It makes results all but independent of the step rate.
constexpr double longestSlice = 1.0 / 240;

/// Moves one ball through the air and against obstacles. Collision detection is continuous, along the ball's
/// parabola, so it never tunnels, and it bounces at the exact time and point of impact.
class BallMover {
public:
    struct Touch {
        const Obstacle* obstacle;
        double time; ///< From the start of the step.
        ContactPoint point;
        Vec3 impulse{0};
    };

    BallMover();

    /// Starts a step, with nothing in the ball's way.
    void beginStep(const GravityAndAir& around);
    /// `obstacle` outlives the step.
    void watch(Obstacle& obstacle);
    [[nodiscard]] std::span<Obstacle* const> obstacles() const { return m_obstacles; }

    /// Flies from `time`, counted from the start of the step, for at most `longestSlice`. It does not turn the pose.
    void advance(Ball& ball, double time, double duration);

    /// What the last `advance` touched, in order.
    [[nodiscard]] const std::vector<Touch>& touches() const { return m_touches; }

private:
    [[nodiscard]] bool isClear(const Ball& ball, const Vec3& acceleration, double time, double duration) const;
    [[nodiscard]] double travelBound(const Ball& ball, const Vec3& acceleration, double duration) const;
    void findContacts(Ball& ball, double reach, double time);
    /// Whether this is an edge that lies flush with a face that the ball touches, as where two tiles of a floor meet.
    /// Its normal would make a bump of what is flat.
    [[nodiscard]] bool isSeam(const Obstacle& obstacle, const Proximity& surface, const Vec3& centre) const;
    /// Whether this lies no higher than a support does, so that the ball passes over it.
    [[nodiscard]] bool isUnderASupport(const Proximity& surface, const Vec3& centre) const;
    void leaveOverlaps(Ball& ball, double reach, double time);
    void bounce(double time);
    /// Finds the ball's resting contacts, and returns for how long their surfaces can be treated as planes.
    double findSupports(const Ball& ball, double time, double duration);
    void pressSupports();
    /// Credits this fraction of the supports' impulses to their touches, which are the last ones listed.
    void creditSupports(double share);
    /// The time until the ball first meets an obstacle that does not carry it, or `duration`.
    double sweep(const Ball& ball, const Vec3& acceleration, double time, double duration);
    /// Moves up to the next impact, and returns the time used.
    double moveAmongContacts(Ball& ball, double time, double duration);

    GravityAndAir m_around;
    std::vector<Obstacle*> m_obstacles;

    /// No obstacle was within `clearance` of the ball's surface when its centre was here, at this time.
    struct {
        Vec3 centre{0};
        double time = 0;
        double clearance = 0;
    } m_lastLook;

    std::vector<Proximity> m_found;
    std::vector<Contact> m_contacts;
    std::vector<ContactPoint> m_faces; // Those of the contacts that touch a flat face of scenery.
    std::vector<Contact> m_supports;
    std::vector<Touch> m_touches;
};

} // namespace hoophole
