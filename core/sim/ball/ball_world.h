#pragma once

#include "core/sim/ball/ball_mover.h"
#include "core/sim/ball/ball_rest.h"
#include "core/sim/ball/goal_judge.h"
#include "core/sim/ball/pinched_balls.h"
#include "core/sim/ball/pusher.h"
#include "core/sim/change_list.h"
#include "core/sim/event.h"
#include "core/sim/host/overrides.h"
#include "core/sim/math/counting_sort.h"
#include "core/sim/math/disjoint_sets.h"
#include "core/sim/net/net.h"
#include "core/sim/scenery.h"
#include "core/sim/search/bounds_tree.h"
#include "core/sim/search/pair_finder.h"

#include <span>

namespace hoophole {

class Archive;

/// Hoops are searched for this many seconds beyond a step. It exceeds the time for which `Net::mayMeet` looks ahead.
constexpr double netWarningTime = 0.02;

/// A ball's swept bounds reach this much further than it can travel.
constexpr double reachMargin = 0.01;

/// A ball that is faster than this may be leaving a prop that it carried.
constexpr double restingBallSpeed = 0.05;

/// Balls, nets and goals, stepped together by our own code. Props take part as obstacles that the caller passes in.
/// Balls and nets that may meet form an island, which takes its own substeps, and sleeps as one.
class BallWorld {
public:
    /// `changes` and `overrides` outlive it.
    BallWorld(const WorldSettings& settings, NetSolverKind solver, ChangeList& changes, const Overrides& overrides);
    BallWorld(const BallWorld&) = delete; // Its obstacles point into it.
    BallWorld& operator=(const BallWorld&) = delete;

    void setSettings(const WorldSettings& settings);
    /// Adds the object's colliders, net and goal, or replaces those with its id. A net keeps its motion if it can.
    void putScenery(ObjectId id, const SceneryObject& object);
    void removeScenery(ObjectId id);
    /// The object is at this pose now, and moves at these velocities through the next step.
    void moveScenery(ObjectId id, const Motion& motion);
    /// `groundState` lives, unchanged, through every step until the next call. It is static during a step.
    void setGroundState(const GroundState& groundState);

    /// Takes up the changes to the scenery, which are gathered so that many cost as one. Call it before a step.
    void refreshObstacles();

    /// Wakes the balls that may touch something in the region.
    void wakeIn(const Bounds& region);
    void wakeNetsIn(const Bounds& region);
    /// Wakes what may touch this scenery.
    void wakeFor(const SceneryObject& object);

    /// Adds the ball, or replaces the one with its id.
    void put(const Ball& ball);
    /// Nothing has this id yet.
    void addPusher(ObjectId id, const Pusher& pusher);
    /// The ball follows the host from now on, and starts at this pose if it was free.
    void hold(ObjectId id, const Motion& motion);
    /// It does nothing for a ball that is free.
    void release(ObjectId id);
    /// A ball or a pusher.
    void remove(ObjectId id);

    /// Null when there is none.
    [[nodiscard]] const Ball* findBall(ObjectId id) const;
    [[nodiscard]] Pusher* findPusher(ObjectId id);
    [[nodiscard]] Net* findNet(ObjectId id) const;
    // These two are false for any id that is not a ball's.
    [[nodiscard]] bool isHeld(ObjectId id) const;
    [[nodiscard]] bool isAsleep(ObjectId id) const;
    /// Those that have been thrown and are free and awake, in ascending order of id. `visit` may put a ball that is
    /// already here.
    template <class Visit>
    void forEachBall(Visit visit) const {
        for (const BallInPlay& play : m_balls) {
            if (!play.pusher && !play.grip && !play.ball.waits && !play.asleep) {
                visit(play.ball);
            }
        }
    }
    /// Calls `visit` with each net, and a box that holds it however it swings.
    template <class Visit>
    void forEachNet(Visit visit) const {
        for (const Hoop& hoop : m_hoops) {
            if (hoop.net) {
                visit(*hoop.net, hoop.range);
            }
        }
    }
    /// Appends where balls touched anything but a net or a ball, at the end of the last step.
    void listContacts(std::vector<ContactPoint>& contacts) const;
    [[nodiscard]] std::size_t awakeBalls() const;
    [[nodiscard]] NetSolverKind netSolver() const { return m_solver; }
    /// The swept bounds of a ball: they hold everything that it may touch in the next step, unless another ball hits
    /// it.
    [[nodiscard]] Bounds reachOf(const Ball& ball) const { return reachAt(ball, topSpeedOf(ball)); }

    /// Finds how far each ball may get in the next step, and which may meet.
    void beginStep();
    /// Then this calls `visit` with each ball that has been thrown, and its swept bounds.
    template <class Visit>
    void forEachReach(Visit visit) const {
        for (const BallInPlay& play : m_balls) {
            if (!play.pusher && !play.ball.waits) {
                visit(play.ball, play.reach);
            }
        }
    }
    /// Then this takes the step, which starts at `time`. It changes the velocities of the props that it hits, and
    /// appends events.
    void step(double time, std::span<Obstacle> props, std::vector<Event>& events);
    /// Then these are for the props' step.
    [[nodiscard]] PinchedBalls& pinched() { return m_pinched; }
    /// This adds those that touch a prop whose obstacle has woken since. The ground state of the step is still alive.
    void pinchUnderRoused();
    /// This gives them what the props' step has added.
    void correctPinched();
    /// How many balls were through a ring by this time, and have yet to report their scores.
    [[nodiscard]] int scoresPendingSince(double time) const;

    /// Of the balls and the pushers.
    [[nodiscard]] std::vector<ObjectId> ids() const;
    /// While reading, it already has its settings, its scenery and its ground state.
    void transfer(Archive& archive);

private:
    struct RecentTouch {
        ObjectId other;
        Role role;
        double time;
        std::optional<std::size_t> event; ///< The index of its event, during the step in which it began.
    };

    struct WatchedGoal {
        ObjectId id;
        std::size_t hoop; ///< Its index, as of the start of the step.
        GoalJudge judge;
    };

    /// The host's hold on a ball, which is immovable meanwhile.
    struct Grip {
        Pusher hand;
        double mass; ///< The ball's own.
    };

    struct BallInPlay {
        Ball ball;
        BallMover mover;
        std::vector<WatchedGoal> goals; ///< Those that it is near or partly through, in ascending order of id.
        std::vector<RecentTouch> touches;
        std::optional<Vec3> judgedAt; ///< Where the judges last saw it.
        Pose startPose;               ///< Of this step.
        Bounds reach;
        double topSpeed = 0;   ///< In this step.
        double hardestHit = 0; ///< The speed of the fastest ball that may hit it then.
        BallRest rest;
        bool asleep = false;
        bool maySleep = false; ///< Nothing that is near it in this step can move.
        double sleptAt = 0;
        std::uint32_t pinchedIndex = 0;
        bool isLoaded = false;        ///< Props weighed on it in the last step.
        bool isCarried = false;       ///< It was buried then, and lay on something.
        double metBallAt = -infinity; ///< `touches` has such a touch for only one of the two.
        std::optional<Pusher> pusher; ///< The ball is this one's stand-in.
        std::optional<Grip> grip;

        void forgetPath();
        /// Other balls may push it only so far between its moves that its centre stays on its own side of the scenery.
        void limitShove();
    };

    /// Scenery with a net or a goal.
    struct Hoop {
        ObjectId id;
        const SceneryObject* object;
        std::unique_ptr<Net> net; ///< Null if it has none.
        std::vector<Ball*> balls; ///< Those that may touch the net in this step.
        double substepStart = 0;  ///< From the start of the step.
        double substepEnd = 0;
        // These three are from `object`.
        Bounds range;
        bool isStill = true;
        glm::dmat3 axes{1};
    };

    /// Indices into the lists below.
    struct Island {
        std::span<const std::uint32_t> balls;
        std::span<const std::uint32_t> hoops;
        std::span<const std::uint32_t> pairs;
    };

    /// How an island's balls stand to the props.
    enum class Pinch : std::uint8_t {
        None,     ///< They take their own step.
        Touching, ///< They take their own step, which the props' solver then corrects.
        Buried,   ///< They are slow, and lie in a pile or under props, so that solver alone moves them.
        Settled,  ///< They were buried, and have come to rest.
    };

    void transferBall(Archive& archive, ObjectId id, BallInPlay& play);

    // In ball_scenery.cpp.
    /// `m_hoops.size()` if there is none with this id.
    [[nodiscard]] std::size_t indexOfHoop(ObjectId id) const;
    void putHoop(ObjectId id, const SceneryObject& object, const SceneryObject& before);
    void removeHoop(ObjectId id);
    void measureHoop(Hoop& hoop);
    /// Writes the object's colliders into `m_obstacles`, from the index `first`.
    void placeColliders(ObjectId id, const SceneryObject& object, std::size_t first);
    void listGround();

    /// Null if no ball or pusher has this id.
    [[nodiscard]] const BallInPlay* findPlay(ObjectId id) const;
    /// Makes one if there is none with this id.
    BallInPlay& placeFor(ObjectId id);
    /// With the pull of a hole under it.
    [[nodiscard]] GravityAndAir gravityAndAirOn(const Ball& ball) const;
    /// So that a step allocates nothing.
    void reserveScratch();

    // In ball_islands.cpp.
    [[nodiscard]] double topSpeedOf(const Ball& ball) const;
    [[nodiscard]] Bounds reachAt(const Ball& ball, double speed) const;
    void findPairs();
    /// Returns how many there are.
    std::uint32_t findIslands(std::span<Obstacle> props);
    [[nodiscard]] Island islandAt(std::uint32_t index) const {
        return {m_islandBalls[index], m_islandHoops[index], m_islandPairs[index]};
    }
    void watchObstacles(BallInPlay& play, std::span<Obstacle> props);
    [[nodiscard]] bool meets(const BallInPlay& play, const Obstacle& obstacle) const;
    void watchHoops(std::uint32_t ball);
    void watchGuests(Hoop& hoop, std::span<Obstacle> props);
    /// Returns false if its balls sleep on, as they do while nothing near any of them moves.
    bool rouse(const Island& island);
    void wake(BallInPlay& play) const;
    [[nodiscard]] bool hasSettled(const Island& island) const;
    void putToSleep(const Island& island);

    // In ball_pinches.cpp.
    [[nodiscard]] bool isPile(const Island& island) const;
    [[nodiscard]] bool mayScore(const BallInPlay& play) const;
    Pinch pinchOf(const Island& island);
    void listPinched(const Island& island, bool isBuried);
    void measurePinched();

    void stepIsland(const Island& island);
    void advance(BallInPlay& play, double from, double to);
    void judge(BallInPlay& play, double from, double to, const Vec3& before);
    void stepInLockstep(const Island& island);
    void collidePairs(const Island& island, double now);
    void stepNet(Hoop& hoop, double now);
    [[nodiscard]] double timeUntilBallsMeet(const Island& island) const;
    void noteTouch(BallInPlay& play, ObjectId other, Role role, double time, const BallTouch& touch);

    WorldSettings m_settings;
    NetSolverKind m_solver;
    ChangeList& m_changes;
    const Overrides& m_overrides;
    std::vector<BallInPlay> m_balls; // In ascending order of id, as are the hoops.
    Scenery m_scenery;
    std::vector<Hoop> m_hoops;
    std::vector<Obstacle> m_obstacles; // The scenery's colliders, and then the grounds and the holes' walls.
    std::size_t m_colliderCount = 0;
    bool m_collidersAreStale = false;
    std::map<ObjectId, std::size_t> m_firstColliders; // Each object's index among those.
    std::map<ObjectId, double> m_colliderSpeeds;      // The top speed of each object that moves.
    double m_fastestCollider = 0;
    std::size_t m_guestColliders = 0;
    const GroundState* m_groundState = nullptr;
    BoundsTree m_colliderTree; // By their indices.
    BoundsTree m_hoopTree;     // By their ids: as far as each one's net or goal may reach.
    bool m_wakesAll = false;

    // Of one step.
    PairFinder m_pairFinder;
    std::vector<PairFinder::Box> m_boxes;
    std::vector<std::uint32_t> m_boxedBalls;
    std::vector<PairFinder::Pair> m_pairs; // Of balls that may meet.
    std::vector<PairFinder::Pair> m_unsortedPairs;
    std::vector<std::uint32_t> m_pairEnds;
    CircleIndex m_propIndex;
    DisjointSets m_islands; // Of the balls, and then the hoops.
    std::uint32_t m_islandCount = 0;
    Groups m_islandBalls;
    Groups m_islandHoops;
    Groups m_islandPairs;
    PinchedBalls m_pinched;
    std::vector<Proximity> m_surfaces;
    double m_stepStart = 0;
    std::vector<Event>* m_events = nullptr; // During a step.
};

} // namespace hoophole
