#pragma once

#include "core/physics/event.h"
#include "core/physics/holes/steering.h"

namespace hoophole {

/// The holes in play: how they move, grow, are defeated and respawn.
class HoleGame {
public:
    /// Takes the start, or an edit. A hole keeps its growth, and its place unless that was edited.
    void update(const Frame& start);
    void steer(const PlayerInput& input) { m_input = input; }

    /// Closes an open hole until it respawns. Does nothing for any other id.
    void defeat(ObjectId id, double time);
    /// The hole grows at its next step.
    void feed(ObjectId id, double mass);

    /// One step from `time`. Returns whether the pits differ, at its start or its end, from those of the last step.
    /// `props` is null when there are none.
    bool advance(double time, double duration, const Terrain& terrain, const PropWorld* props,
                 std::vector<Event>& events);

    /// The open holes, at this share of the way through the last step and with their velocities in it.
    [[nodiscard]] std::vector<Pit> pitsAt(double share) const;
    /// Sets what play has changed in the state of a hole.
    void describe(ObjectState& object) const;

private:
    struct Player {
        std::shared_ptr<const Model> model;
        Pose start;
        Pit pit;         ///< At the end of the last step.
        Vec2 came{0};    ///< How far it moved in that step.
        double gain = 0; ///< m² of opening.
        Tally tally;
        std::optional<double> defeatedAt;
        PathFollower follower;
        Forager forager;

        [[nodiscard]] bool isOpen() const { return pit.hole.active && !defeatedAt; }
        [[nodiscard]] double grownRadius() const { return pit.hole.grownRadius(gain); }
        void restart();
    };

    [[nodiscard]] const Player* engulferOf(const Pit& pit) const;
    void move(Player& player, double duration, const Terrain& terrain, const PropWorld* props);

    std::map<ObjectId, Player> m_players;
    PlayerInput m_input;
    std::set<ObjectId> m_claimed; // By bots.
};

} // namespace hoophole
