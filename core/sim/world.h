#pragma once

#include "core/sim/ball/ball_world.h"
#include "core/sim/ground/ground_carver.h"
#include "core/sim/holes/fall_tracker.h"
#include "core/sim/holes/hole_game.h"
#include "core/sim/host/guest.h"
#include "core/sim/host/host_motion.h"
#include "core/sim/level_judge.h"

namespace hoophole {

class Archive;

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

struct BodyFlags {
    bool isAsleep = false; ///< For a hoop, its net is.
    bool isWaiting = false;
    bool isHeld = false;
    bool isFalling = false;
    bool isTakenOver = false;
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
    /// Starts a new shot: the ball takes this pose and these velocities, and goals forget where it has been, unless it
    /// is thrown from the hand that holds it. With a `delay`, it first waits there for that many seconds, and touches
    /// nothing.
    Status throwBall(ObjectId id, const Motion& motion, double delay = 0);
    /// Changes how a ball or a prop moves, and nothing else. A ball that is half through a goal can still score.
    Status setVelocity(ObjectId id, const Vec3& velocity, const Vec3& spin);
    Status applyImpulse(ObjectId id, const Impulse& impulse);
    /// A ball or a prop is at this pose as the next step begins, and keeps these velocities until the next call. With
    /// none it follows the poses, one step behind. It passes through scenery and guests, and pushes everything else.
    Status hold(ObjectId id, const Motion& motion);
    /// Lets go of a ball or a prop, which keeps its velocities, or gives a hole back to its own control.
    Status release(ObjectId id);
    /// For every hole under player control. It holds until the next call.
    Status steer(const PlayerInput& input);
    /// For this hole alone, whatever its control. It holds until the next call, and an empty one ends it.
    Status steer(ObjectId hole, const std::optional<PlayerInput>& input);
    /// Closes a hole until it respawns. One that is closed stays as it is.
    Status defeat(ObjectId hole);

    /// Counts one thing of this mass as consumed.
    Status feed(ObjectId hole, double mass);
    Status setGrowth(ObjectId hole, double radius, const Tally& tally);
    /// See `LevelJudge::setProgress`.
    Status setProgress(double time, double shareEaten, int scores);

    Status setLayers(ObjectId id, const CollisionLayers& layers);
    Status setException(ObjectId id, ObjectId other, bool ignored);
    /// For a ball, a prop or a hoop's net. An empty one gives it the world's again.
    Status setGravityAndAir(ObjectId id, const std::optional<GravityAndAir>& own);

    /// A guest is scenery or a prop to `kindOf` and to events. `teleport` and `remove` take it too.
    Status addGuest(ObjectId id, const GuestDef& def, const Motion& motion);
    /// A collider stays a collider, and a body a body.
    Status setGuest(ObjectId id, const GuestTraits& traits);
    /// As `hold` does for a prop. It does nothing to a guest that is taken over.
    Status placeGuest(ObjectId id, const Motion& motion);

    /// A pusher has an id, but is not an object: only these calls and `remove` take it, and events name it.
    Status addPusher(ObjectId id, const PusherDef& def, const Motion& motion);
    /// Where the host's body is as the next step begins.
    Status placePusher(ObjectId id, const Motion& motion);
    /// What balls, nets and props gave a guest in the last step, or nets a pusher. It is empty for any other id.
    [[nodiscard]] std::optional<Impulse> impulseOn(ObjectId id);

    [[nodiscard]] const WorldSettings& settings() const { return m_settings; }
    [[nodiscard]] double time() const;
    /// The whole number of steps that comes nearest to this many seconds.
    [[nodiscard]] long stepsIn(double seconds) const;
    /// As of the last step.
    [[nodiscard]] const LevelState& level() const { return m_level.state(); }
    /// What happened in the last step. A score is reported once it is certain, with the earlier time of its passing.
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    /// The objects that have entered, changed or left since the last call, or since the start, in ascending order. It
    /// costs nothing for what sleeps. The ids last until the next call. A guest is listed only while it is taken over,
    /// or once it has gone.
    std::span<const ObjectId> takeChanged();

    // These are empty or null for an id that is not of such an object in the world.
    [[nodiscard]] std::optional<BodyDef::Kind> kindOf(ObjectId id) const;
    [[nodiscard]] std::optional<Motion> motionOf(ObjectId id) const;
    [[nodiscard]] std::optional<BodyFlags> flagsOf(ObjectId id) const;
    [[nodiscard]] const GuestDef* findGuest(ObjectId id) const;
    [[nodiscard]] std::optional<HoleState> holeOf(ObjectId id) const { return m_holes.stateOf(id); }
    [[nodiscard]] const Ball* findBall(ObjectId id) const { return m_balls.findBall(id); }
    [[nodiscard]] const Prop* findProp(ObjectId id) const { return m_props ? m_props->find(id) : nullptr; }
    [[nodiscard]] const Net* findNet(ObjectId id) const { return m_balls.findNet(id); }
    [[nodiscard]] Net* findNet(ObjectId id) { return m_balls.findNet(id); }

    [[nodiscard]] CollisionLayers layersOf(ObjectId id) const { return m_overrides.filter.layersOf(id); }
    [[nodiscard]] const Overrides& overrides() const { return m_overrides; }
    /// The open hole whose opening is nearest, if that is within `distance`, or else `worldId`.
    [[nodiscard]] ObjectId holeNear(const Vec3& point, double distance) const;
    /// A few boxes that hold all that the open holes, and whatever is awake, may reach in the next step.
    [[nodiscard]] std::vector<Bounds> activeRegions() const;

    [[nodiscard]] std::size_t awakeProps() const { return m_props ? m_props->awake().size() : 0; }
    [[nodiscard]] std::size_t awakeBalls() const { return m_balls.awakeBalls(); }
    [[nodiscard]] PhysicsView physicsView();

    /// Of every object, guest and pusher, in ascending order.
    [[nodiscard]] std::vector<ObjectId> ids() const;
    [[nodiscard]] NetSolverKind netSolver() const { return m_balls.netSolver(); }
    /// For `saveState` and `restoreState`, in state/saved_state.h. A world that reads starts empty, and will take the
    /// place of `present`.
    void transfer(Archive& archive, const World& present);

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

    // In world_hosting.cpp.
    /// Gives a prop that has just been put the driver that it had.
    void restoreDriver(ObjectId id);
    /// Gives a ball or a prop another body. One that its host moves goes on as it was placed.
    void replaceBody(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Motion& motion);
    /// Starts a round guest's pusher afresh, if it has one.
    void putPusherOf(ObjectId id, const Pose& pose);
    /// `motion` has the pose of the object's origin.
    void placeHosted(ObjectId id, const Motion& motion, bool isAJump);
    void putGuest(ObjectId id, const Motion& motion);
    /// Makes a change to what an object meets, and wakes only the props for which that matters where they lie.
    void changeFilter(ObjectId id, const std::function<void()>& change);
    /// It is empty for a hole, and for scenery that is nowhere.
    [[nodiscard]] Bounds regionOf(ObjectId id) const;
    /// Wakes a ball or a prop, and what lies on it.
    void wakeWith(ObjectId body);
    /// Call once an object has left the world for good.
    void forget(ObjectId id);
    [[nodiscard]] bool countsForLevel(ObjectId prop) const;

    // In world_hosted_step.cpp.
    void beginHostedMoves();
    void placeGuestCollider(ObjectId id, const Motion& step);
    void placePusherOf(ObjectId id, const Motion& centre);
    void collectImpulses();
    void takeOverAndHandBack();
    void considerTakingOver(ObjectId id, Guest& guest);
    void considerHandingBack(ObjectId id, Guest& guest);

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
    void noticeFalls();
    void reportImpacts();

    // In state/world_state.cpp.
    void transferScenery(Archive& archive);
    void transferGround(Archive& archive);
    void finishRestoring(Archive& archive);

    // In state/host_state.cpp.
    void transferHosted(Archive& archive);
    /// Whether each guest and each held prop is in every list that it should be in.
    [[nodiscard]] bool hostedAgree() const;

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
    std::vector<ObjectId> m_takenChanges;
    Overrides m_overrides;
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
    std::map<ObjectId, Guest> m_guests;
    std::set<ObjectId> m_guestBodies;
    std::map<ObjectId, HostMotion> m_hosted; // The guests that are not taken over, and the held props.
    std::set<ObjectId> m_hostedMoving;       // Those of them that the next step must place.
    double m_fastestHosted = 0;              // Of those props, during a step.
    std::vector<Event> m_events;
    std::vector<Event> m_lateEvents; // Those that go last, during a step.
    double m_timeAtRateChange = 0;
    std::int64_t m_stepsAtThisRate = 0;
};

} // namespace hoophole
