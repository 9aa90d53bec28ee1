#pragma once

#include "core/sim/state/baseline.h"
#include "core/sim/world.h"
#include "core/stage/frame.h"

namespace hoophole {

/// Hosts a world that plays a stage, as a game would: it turns each edit of the stage into the world's own calls, and
/// reads back what changed into a frame. Use it from one thread at a time.
class Simulation {
public:
    /// A simulation at one instant. Those of one stage share it.
    struct Snapshot {
        std::shared_ptr<const Stage> stage;
        std::shared_ptr<const Baseline> baseline;
        std::vector<std::uint8_t> state;
    };

    explicit Simulation(const Stage& stage, NetSolverKind solver = NetSolverKind::Vector);

    /// Takes an edit during play. A body starts again when its place or its throw was edited, and otherwise keeps its
    /// motion. A hoop or a hole that was moved is teleported, unless `moveSeconds` is given: then it travels there in
    /// that time, and pushes what it meets.
    void update(const Stage& stage, std::optional<double> moveSeconds = {});

    [[nodiscard]] Snapshot save() const;
    /// Takes its stage too, and replaces the world. Returns false, and changes nothing, if the world had gone beyond
    /// the ranges of a saved state.
    [[nodiscard]] bool restore(const Snapshot& snapshot);

    [[nodiscard]] World& world() { return *m_world; }
    [[nodiscard]] const World& world() const { return *m_world; }
    void step() { m_world->step(); }
    [[nodiscard]] double time() const { return m_world->time(); }
    [[nodiscard]] const std::vector<Event>& events() const { return m_world->events(); }
    [[nodiscard]] const Stage& stage() const { return *m_stage; }
    /// The same, for a caller that needs it beyond the next edit.
    [[nodiscard]] std::shared_ptr<const Stage> sharedStage() const { return m_stage; }

    /// Costs only what has changed since the last call, and a pass over the rest if any has left. It is valid until the
    /// next call of this or of `update`.
    [[nodiscard]] const Frame& frame() const;
    /// Reads what has changed since the last call of this or of `frame`, and costs nothing for the rest. It returns
    /// those objects as they were before, in rising order of id.
    [[nodiscard]] Frame readChanges() const;
    /// As it was last read. Null if it has left the world.
    [[nodiscard]] const ObjectState* find(ObjectId id) const;
    [[nodiscard]] PhysicsView physicsView() const { return m_world->physicsView(); }

private:
    void edit(const ObjectState& before, const ObjectState& object, std::optional<double> moveSeconds);
    [[nodiscard]] ObjectDef enteringNow(const ObjectState& object) const;
    /// It reads every object if none has been read since the last edit.
    Frame& lastRead() const;
    /// Adds each changed object to `before`, if that is given, and then reads it.
    void readChanged(Frame& frame, Frame* before) const;
    /// An object that has left the world loses its prefab.
    void read(ObjectState& object) const;

    std::shared_ptr<const Stage> m_stage;
    std::unique_ptr<World> m_world;                     // Reading it empties its list of changes.
    mutable std::shared_ptr<const Baseline> m_baseline; // Of the stage, once that has been saved.
    mutable std::optional<Frame> m_frame;               // Made when it is first asked for.
    mutable bool m_anyLeft = false; // The frame holds objects with no prefab, until it is next asked for.
};

} // namespace hoophole
