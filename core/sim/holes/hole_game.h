#pragma once

#include "core/sim/change_list.h"
#include "core/sim/defs/tally.h"
#include "core/sim/event.h"
#include "core/sim/holes/hole_fences.h"
#include "core/sim/holes/steering.h"
#include "core/sim/holes/wedge_clearer.h"
#include "core/sim/math/target_move.h"

namespace hoophole {

class Archive;

/// A hole as its host sees it.
struct HoleState {
    Motion motion;
    double radius = 0;
    bool open = false; ///< It is active, and not waiting to respawn.
    Tally tally;
};

/// The rules of holes: how they move, grow, defeat each other and respawn. Calls that take an id need one of a hole.
class HoleGame {
public:
    /// `changes` outlives it.
    explicit HoleGame(ChangeList& changes) : m_changes(changes) {}

    void add(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Pose& pose);
    void remove(ObjectId id) {
        m_holes.erase(id);
        m_players.erase(id);
    }
    /// The hole keeps its position and its growth.
    void replace(ObjectId id, const std::shared_ptr<const BodyDef>& body);
    /// The pose becomes its spawn point, and its path or bot starts again.
    void teleport(ObjectId id, const Pose& pose);
    /// The same, over time. `target` has the hole's height and heading.
    void moveTo(ObjectId id, const Pose& target, double seconds);
    void steer(const PlayerInput& input) { m_input = input; }
    void steer(ObjectId id, const std::optional<PlayerInput>& input) { m_holes.at(id).hostInput = input; }
    [[nodiscard]] HoleFences& fences() { return m_fences; }

    /// Closes an open hole until it respawns.
    void defeat(ObjectId id, double time);
    /// The hole grows at its next step. It does nothing for a hole that has been removed.
    void feed(ObjectId id, double mass);
    /// It grows on from this radius, and respawns at its own.
    void setGrowth(ObjectId id, double radius, const Tally& tally);

    /// One step from `time`. Returns whether the holes differ, at its start or its end, from those of the last step.
    /// `props` is null when there are none.
    bool advance(double time, double duration, const GroundState& groundState, PropWorld* props,
                 std::vector<Event>& events);
    /// Appends an event for each hole that grew in that step.
    void listGrowth(double time, std::vector<Event>& events) const;
    /// The open holes at this fraction of the last step, with their velocities in it.
    [[nodiscard]] std::vector<Hole> holesAt(double share) const;
    template <class Visit>
    void forEachOpen(Visit visit) const {
        for (const auto& [id, play] : m_holes) {
            if (play.isOpen()) {
                visit(play.hole);
            }
        }
    }
    /// Empty for any id that is not a hole's.
    [[nodiscard]] std::optional<HoleState> stateOf(ObjectId id) const;
    /// Whether what this hole consumes counts toward the level's goal: it is a player's, or no hole is.
    [[nodiscard]] bool playsForGoal(ObjectId id) const;
    /// Whether a hole that does not has consumed a greater mass than all those that do.
    [[nodiscard]] bool isRivalAhead() const;

    [[nodiscard]] std::vector<ObjectId> ids() const;
    void transfer(Archive& archive);

private:
    struct HoleInPlay {
        std::shared_ptr<const BodyDef> body;
        Pose spawn;
        Hole hole;              ///< At the end of the last step.
        Vec2 moved{0};          ///< In that step.
        double gain = 0;        ///< m² of opening.
        double eaten = 0;       ///< Kilograms since it last spawned.
        double setRadius = 0;   ///< The last that the host has set since then,
        double excess = 0;      ///< and by how much that exceeded what its growth gave.
        bool hasGrown = false;  ///< In the last step.
        bool isBlocked = false; ///< A fence took most of its last move.
        Tally tally;
        std::optional<double> defeatedAt;
        std::optional<TargetMove> hostMove;   ///< It overrides the hole's control,
        std::optional<PlayerInput> hostInput; ///< and otherwise this does.
        PathFollower follower;
        Bot bot;
        WedgeClearer wedges;

        [[nodiscard]] bool isOpen() const { return hole.def->active && !defeatedAt; }
        [[nodiscard]] double grownRadius() const;
        void restart();
    };

    void indexHoles();
    [[nodiscard]] const Hole* engulferOf(const Hole& hole) const;
    void defeatAndRespawn(double time, std::vector<Event>& events);
    [[nodiscard]] Vec2 nextCentre(HoleInPlay& play, double duration, const GroundState& groundState, PropWorld* props);

    ChangeList& m_changes;
    std::map<ObjectId, HoleInPlay> m_holes;
    HoleFences m_fences;
    PlayerInput m_input;
    std::set<ObjectId> m_players;
    std::set<ObjectId> m_claimed;            // The bots' targets.
    std::vector<const HoleInPlay*> m_listed; // During a step, with their index.
    CircleIndex m_index;
};

} // namespace hoophole
