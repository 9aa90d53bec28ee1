#pragma once

#include "core/physics/ball_world.h"
#include "core/physics/rigid/prop_world.h"

namespace hoophole {

/// Plays a stage in fixed steps. It gives the same result on every run of one binary on one machine.
/// Use it from one thread at a time; one whose stage has no props touches no global state.
class Simulation {
public:
    explicit Simulation(const Stage& stage, NetSolverKind solver = NetSolverKind::Vector);

    /// Takes an edit during play. A body starts again when its place or its throw was edited, and otherwise keeps
    /// its motion. A hole that is moved takes along what is falling down it.
    void update(const Stage& stage);

    void step();
    /// The number of steps that comes nearest to this many seconds.
    [[nodiscard]] long stepsIn(double seconds) const;

    [[nodiscard]] double time() const;
    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] Frame frame() const;
    /// What happened in the last step. A score is reported once it is certain, with the earlier time of its passing.
    [[nodiscard]] const std::vector<Event>& events() const { return m_events; }

    /// Null when there is none in play.
    [[nodiscard]] const Ball* findBall(ObjectId id) const { return m_balls.findBall(id); }
    [[nodiscard]] Net* findNet(ObjectId id) { return m_balls.findNet(id); }

private:
    /// A ball or prop that has not been consumed.
    struct Body {
        ObjectId id;
        ObjectId pit = worldId; ///< The hole that it is falling down, if any.
    };

    void updateBody(const ObjectState& object, const ObjectState* before, const Terrain& oldTerrain);
    void removeBody(ObjectId id);
    void wakeAround(const ObjectState& object);
    void consumeFallen();

    Stage m_stage;
    Terrain m_terrain;
    BallWorld m_balls;
    std::unique_ptr<PropWorld> m_props; // Null until there is a prop.
    std::vector<Body> m_bodies;         // In rising order of id.
    std::vector<Obstacle> m_propsNearBalls;
    std::vector<Event> m_events;
    double m_timeAtRateChange = 0;
    long m_stepsAtThisRate = 0;
};

} // namespace hoophole
