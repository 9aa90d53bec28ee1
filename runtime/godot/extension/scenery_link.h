#pragma once

#include "link.h"

namespace hoophole::godot {

/// A hoop, a wall, a ground or a hole, which the game moves by setting its node's transform.
class SceneryLink : public Link {
public:
    SceneryLink(Shared& shared, hh_id id, Object node);

    bool read(Object node) override;
    /// True for a hole that has changed, and for a hoop whose net has moved or has just stopped.
    bool show(Object node, double weight) override;
    [[nodiscard]] bool isActive() const override;
    void beginStep() override;
    void endStep() override;
    void noteChange(const hh_change& change) override;
    void teleport(Object node) override;
    void adopt(Object node) override;

    /// The object is at this pose in its node's frame, as a hoop is whose rim has been tilted.
    void setOffset(const Transform3d& offset) { m_offset = Pose::of(offset); }

    /// In the node's frame, as last shown.
    [[nodiscard]] std::span<const Pose> knots() const { return m_shownKnots; }
    /// `weight` is 0 for the physics frame before last, and 1 for the last.
    void poseSkeleton(Object skeleton, std::span<const std::int32_t> bones, const Transform3d& fromNode,
                      double weight) const;

private:
    [[nodiscard]] Pose poseOf(const Transform3d& global) const override;
    [[nodiscard]] bool isTooFast(const Pose& target) const;
    void fetchKnots();
    void resetKnots();
    bool showKnots(double weight);

    hh_kind m_kind;
    Pose m_offset;
    bool m_isNew = true;
    bool m_wasMoved = false;   // By the game, in this frame.
    bool m_hasChanged = false; // In the simulation, since the last `show`.
    bool m_isListedInStep = false;
    bool m_hasNewKnots = false; // Since the last step began.
    bool m_knotsHaveMoved = false;
    std::vector<hh_pose> m_fetched;
    // These are in the node's frame: before and after the last step, and as shown in the last two frames.
    std::vector<Pose> m_previousKnots, m_currentKnots, m_earlierKnots, m_shownKnots;
};

} // namespace hoophole::godot
