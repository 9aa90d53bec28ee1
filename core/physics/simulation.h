#pragma once

#include "core/physics/ball_world.h"
#include "core/physics/holes/captives.h"
#include "core/physics/holes/hole_game.h"
#include "core/physics/landscape.h"

namespace hoophole {

/// What physics sees that a frame does not show.
struct PhysicsView {
    std::vector<ContactPoint> contacts;
    std::vector<std::shared_ptr<const CellGrid>> cellGrids;
};

/// Plays a stage in fixed steps. It gives the same result on every run of one binary on one machine.
/// Use it from one thread at a time; one whose stage has no props touches no global state.
class Simulation {
public:
    explicit Simulation(const Stage& stage, NetSolverKind solver = NetSolverKind::Vector);

    /// Takes an edit during play. A body starts again when its place or its throw was edited, and otherwise keeps
    /// its motion. A hole that is moved takes along what is falling down it.
    void update(const Stage& stage);
    /// It holds until the next call.
    void steer(const PlayerInput& input) { m_holes.steer(input); }
    /// Closes an open hole until it respawns. Does nothing for any other id.
    void defeat(ObjectId hole);

    void step();
    /// The number of steps that comes nearest to this many seconds.
    [[nodiscard]] long stepsIn(double seconds) const;

    [[nodiscard]] double time() const;
    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] PhysicsView physicsView() const;
    /// What happened in the last step. A score is reported once it is certain, with the earlier time of its passing.
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }
    [[nodiscard]] std::size_t awakeProps() const { return m_props ? m_props->awake().size() : 0; }

    /// Null when there is none in play.
    [[nodiscard]] const Ball* findBall(ObjectId id) const { return m_balls.findBall(id); }
    [[nodiscard]] Net* findNet(ObjectId id) { return m_balls.findNet(id); }

private:
    /// Empty for a body that is not in play.
    [[nodiscard]] std::optional<Motion> motionOf(ObjectId id) const;
    void setMotion(ObjectId id, const Motion& motion);
    void updateBody(const ObjectState& object, const ObjectState* before);
    void removeBody(ObjectId id);
    void wakeAround(const ObjectState& object);
    /// Makes the terrain that of the holes as they now are, with no motion in between.
    void jumpTerrain();

    void stepBalls();
    void stepHolesAndProps();
    void stepProps(const Terrain& from, const Terrain& to, double duration);
    void holdBalls(const Terrain& from);
    void consumeFallen();

    Stage m_stage;
    Landscape m_landscape;
    Terrain m_terrain;
    HoleGame m_holes;
    Captives m_captives;
    BallWorld m_balls;
    std::unique_ptr<PropWorld> m_props; // Null until there is a prop.
    std::vector<Obstacle> m_propsNearBalls;
    std::vector<Event> m_events;
    double m_timeAtRateChange = 0;
    long m_stepsAtThisRate = 0;
};

} // namespace hoophole
