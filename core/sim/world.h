#pragma once

#include "core/sim/ball/ball_world.h"
#include "core/sim/ground/ground_carver.h"
#include "core/sim/holes/fall_tracker.h"
#include "core/sim/holes/hole_game.h"
#include "core/sim/level_judge.h"

namespace hoophole {

/// The answer to a call that changes a world. After any but `Ok`, nothing has changed.
enum class Status : std::uint8_t {
    Ok,
    UnknownId,    ///< No such object is in the world. It may have been consumed.
    DuplicateId,  ///< The id is in use, or is `worldId`.
    WrongKind,    ///< The call does not apply to this kind of object.
    InvalidValue, ///< A value is not finite or is out of range. `problemOf` says which.
};

/// Debug geometry: what the simulation collides with, beyond the poses.
struct PhysicsView {
    std::vector<ContactPoint> contacts;
    std::vector<std::shared_ptr<const CellGrid>> cellGrids;
};

/// Plays a world definition in fixed steps. The same calls give the same bits on every system, as
/// docs/c-library.md states. Use a world from one thread at a time. It touches no global state.
class World {
public:
    /// Every part of `def` passes `problemOf`, as whatever a generator or `readWorldDef` gives does.
    explicit World(const WorldDef& def, NetSolverKind solver = NetSolverKind::Vector);

    void step();

    Status setSettings(const WorldSettings& settings);
    Status add(const ObjectDef& object);
    Status remove(ObjectId id);
    /// Gives an object another body of the same kind. It keeps its motion, a hole its growth, and a net its knots'
    /// motion if its rest shape is the same.
    Status replace(ObjectId id, const std::shared_ptr<const BodyDef>& body);

    /// Puts any object at a pose at once, at rest, and touching nothing on the way. A hole takes along what is falling
    /// down it, and will respawn there.
    Status teleport(ObjectId id, const Pose& pose);
    /// Moves a hoop or a hole to `target` over the next `seconds`, or over one step if that is longer. It is kinematic:
    /// it has a velocity, and pushes what it meets. It moves at most at 100 m/s and 20 rad/s, and a later call replaces
    /// the move. A hole changes its height and heading at once, will respawn at the target, and then obeys its control.
    Status moveTo(ObjectId id, const Pose& target, double seconds = 0);
    /// Starts a new shot: the ball takes this pose and these velocities, and goals forget where it has been. With a
    /// `delay`, it first waits there for that many seconds, and touches nothing.
    Status throwBall(ObjectId id, const Motion& motion, double delay = 0);
    /// Changes how a ball or a prop moves, and nothing else. A ball that is half through a goal can still score.
    Status setVelocity(ObjectId id, const Vec3& velocity, const Vec3& spin);
    /// For every hole under player control. It holds until the next call.
    Status steer(const PlayerInput& input);
    /// For this hole alone, whatever its control. It holds until the next call, and an empty one ends it.
    Status steer(ObjectId hole, const std::optional<PlayerInput>& input);
    /// Closes a hole until it respawns. One that is closed stays as it is.
    Status defeat(ObjectId hole);

    /// A pusher has an id, but is not an object: only these calls and `remove` take it, and events name it.
    Status addPusher(ObjectId id, const PusherDef& def, const Motion& motion);
    /// Where the host's body is as the next step begins.
    Status placePusher(ObjectId id, const Motion& motion);
    /// What nets gave a pusher in the last step. It is empty for any other id.
    [[nodiscard]] std::optional<Impulse> impulseOn(ObjectId pusher);

    [[nodiscard]] const WorldSettings& settings() const { return m_settings; }
    [[nodiscard]] double time() const;
    /// The whole number of steps that comes nearest to this many seconds.
    [[nodiscard]] long stepsIn(double seconds) const;
    /// As of the last step.
    [[nodiscard]] const LevelState& level() const { return m_level.state(); }
    /// What happened in the last step. A score is reported once it is certain, with the earlier time of its passing.
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    /// The objects that have entered, changed or left since the last call, or since the start, in ascending order. It
    /// costs nothing for what sleeps. The ids last until the next call.
    std::span<const ObjectId> takeChanged() { return m_changes.take(); }

    // These are empty or null for an id that is not of such an object in the world.
    [[nodiscard]] std::optional<BodyDef::Kind> kindOf(ObjectId id) const;
    [[nodiscard]] std::optional<Motion> motionOf(ObjectId id) const;
    [[nodiscard]] std::optional<HoleState> holeOf(ObjectId id) const { return m_holes.stateOf(id); }
    [[nodiscard]] const Ball* findBall(ObjectId id) const { return m_balls.findBall(id); }
    [[nodiscard]] const Prop* findProp(ObjectId id) const { return m_props ? m_props->find(id) : nullptr; }
    [[nodiscard]] const Net* findNet(ObjectId id) const { return m_balls.findNet(id); }
    [[nodiscard]] Net* findNet(ObjectId id) { return m_balls.findNet(id); }

    [[nodiscard]] std::size_t awakeProps() const { return m_props ? m_props->awake().size() : 0; }
    [[nodiscard]] std::size_t awakeBalls() const { return m_balls.awakeBalls(); }
    [[nodiscard]] PhysicsView physicsView();

private:
    // In world_edits.cpp.
    [[nodiscard]] bool isFree(ObjectId id);
    void putScenery(ObjectId id, const SceneryObject& object);
    void addBody(const ObjectDef& object);
    /// Makes a ball that has just been put wait for its throw.
    void delayLaunch(ObjectId id, double delay);
    /// Makes `m_props` if there is none.
    void needProps();
    void putBody(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Motion& motion);
    /// Call before a ball or a prop vanishes, jumps or changes its shape.
    void wakeWhatLiesOn(ObjectId body);
    void removeBody(ObjectId id);
    void setBodyMotion(ObjectId id, const Motion& motion);
    void teleportHole(ObjectId id, const Pose& pose);
    void wakeAround(const SceneryObject& object);
    /// Brings the ground up to date with edits to grounds and holes, which are gathered so that many cost as one.
    void refreshGround();

    // In world_step.cpp.
    void launchBalls();
    void beginSceneryMoves();
    void endSceneryMoves();
    void stepBalls();
    void stepHolesAndProps();
    void stepProps(const GroundState& from, const GroundState& to, double duration);
    void holdBalls(const GroundState& from);
    /// Removes the bodies that holes consume, and those that have left the world.
    void removeFallen();
    void judgeLevel();

    struct SceneryMove {
        std::optional<TargetMove> move; ///< Empty once it has arrived, until its velocities have been cleared.
        Pose next;                      ///< At the end of this step.
    };

    struct Launch {
        double time;
        Vec3 velocity;
        Vec3 spin;
    };

    WorldSettings m_settings;
    ChangeList m_changes;
    Scenery m_scenery;
    std::map<ObjectId, SceneryMove> m_sceneryMoves;
    GroundCarver m_carver;
    GroundState m_groundState;
    bool m_groundIsStale = true;
    double m_lowestObject = 0; // The lowest that any scenery or hole has reached, and at most 0.
    HoleGame m_holes{m_changes};
    FallTracker m_falls;
    LevelJudge m_level;
    BallWorld m_balls;
    std::map<ObjectId, Launch> m_launches; // Of the balls that wait.
    std::unique_ptr<PropWorld> m_props;    // Null until there is a prop, or a pile of balls.
    std::vector<Obstacle> m_propsNearBalls;
    std::vector<Event> m_events;
    double m_timeAtRateChange = 0;
    std::int64_t m_stepsAtThisRate = 0;
};

} // namespace hoophole
