#pragma once

#include "core/physics/ball/ball_mover.h"
#include "core/physics/ball/goal_judge.h"
#include "core/physics/event.h"
#include "core/physics/net/net.h"

#include <span>

namespace hoophole {

/// Balls, nets and goals, stepped together by our own code. It holds no Bullet and no global state, so any number
/// can run on separate threads. Props take part as obstacles that the caller passes in.
class BallWorld {
public:
    explicit BallWorld(NetSolverKind solver);
    BallWorld(const BallWorld&) = delete; // Its obstacles point into it.
    BallWorld& operator=(const BallWorld&) = delete;

    /// Takes the settings, and all that balls and nets do not move. Nets that are still in the stage keep their motion.
    /// `setTerrain` follows it.
    void setScenery(const Stage& stage);
    /// `terrain` lives, unchanged, through every step until the next call. It stands still during a step.
    void setTerrain(const Terrain& terrain);

    /// Adds the ball, or replaces the one with its id.
    void put(const Ball& ball);
    void remove(ObjectId id);
    /// Null when there is none.
    [[nodiscard]] const Ball* findBall(ObjectId id) const;
    [[nodiscard]] Net* findNet(ObjectId id) const;

    /// In rising order of id. `visit` may put a ball that is already here.
    template <class Visit>
    void forEachBall(Visit visit) const {
        for (const BallInPlay& play : m_balls) {
            visit(play.ball);
        }
    }
    /// Appends where balls touched anything but a net or a ball, at the end of the last step.
    void listContacts(std::vector<ContactPoint>& contacts) const;

    /// Holds everything that a ball may touch in the next step.
    [[nodiscard]] Bounds reachOf(const Ball& ball) const;

    /// One fixed step that starts at `time`. It changes the velocities of the props that it hits, and appends events.
    void step(double time, std::span<Obstacle> props, std::vector<Event>& events);

private:
    struct RecentTouch {
        ObjectId other;
        std::string part;
        double time;
    };

    struct BallInPlay {
        Ball ball;
        BallMover mover;
        std::vector<GoalJudge> judges; ///< One for each hoop.
        std::vector<RecentTouch> touches;
        std::optional<Vec3> judgedAt; ///< Where the judges last saw it.
        Bounds reach;
        bool inLockstep = false; ///< Near a net or another ball, and so advanced together with them.
    };

    struct Hoop {
        ObjectId id;
        Pose pose;
        std::shared_ptr<const Model> model;
        std::unique_ptr<Net> net; ///< Null if it has none.
        std::vector<Ball*> balls; ///< Those that may touch the net in this step.
        double substepStart = 0;  ///< From the start of the step.
        double substepEnd = 0;
    };

    [[nodiscard]] double gravityOn(const Ball& ball) const;
    void setHoops(const Frame& frame);
    void findNeighbours(std::span<Obstacle> props);
    void advance(BallInPlay& play, double from, double to);
    void judge(BallInPlay& play, const Vec3& from, double time);
    void stepInLockstep();
    void stepNet(Hoop& hoop, double now);
    [[nodiscard]] double timeUntilBallsMeet() const;
    void noteTouch(BallInPlay& play, ObjectId other, std::string_view part, double time);

    NetSolverKind m_solver;
    WorldSettings m_world;
    std::vector<BallInPlay> m_balls; // In rising order of id.
    std::vector<Hoop> m_hoops;
    std::vector<std::shared_ptr<const Model>> m_models; // What the obstacles point into.
    std::vector<Obstacle> m_obstacles;                  // The fixed colliders, and then the terrain.
    std::size_t m_fixedObstacles = 0;
    const Terrain* m_terrain = nullptr;
    std::vector<std::pair<BallInPlay*, BallInPlay*>> m_pairs;

    double m_stepStart = 0;
    std::vector<Event>* m_events = nullptr; // During a step.
};

} // namespace hoophole
