#include "core/generators/hoop/support.h"

#include "core/generators/hoop/beams.h"
#include "core/generators/hoop/wear.h"
#include "core/mesh/extrusion.h"
#include "core/mesh/outline.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double padHeight = 1.8;
constexpr double padThickness = 0.06;
constexpr double plateThickness = 0.03;
constexpr double longestPost = 200;

class SupportBuilder {
public:
    explicit SupportBuilder(HoopBuild& build)
        : m_build(build), m_hoop(build.hoop), m_steel{build, {m_hoop.boardRestitution, m_hoop.boardFriction}},
          m_pad{build, paddingSurface}, m_post(m_hoop.supportThickness),
          m_arm(0.08 * (m_post / HoopParams().supportThickness)), m_spread(0.2 * m_hoop.backboardHeight),
          m_mount(0, 0.36 * m_hoop.backboardHeight - m_hoop.rimAboveBoardEdge, m_hoop.boardBack() - plateThickness) {}

    void addPole() {
        addBackPlate(0.12);
        const Vec3 top = m_mount + Vec3(0, m_arm, -m_hoop.supportReach - m_post / 2);
        const double length = heightOf(top, 2 * m_spread + 0.3);
        m_steel.addBox({m_post, length, m_post}, {top - up * (length / 2)});
        m_steel.addArm(m_mount - up * m_arm, top - up * (2 * m_arm), m_arm * 1.3);
        m_steel.addArm(m_mount - up * m_spread, top - up * (2 * m_spread + 0.25), m_arm * 0.7);
        m_steel.addBox({3 * m_post, plateThickness, 3 * m_post}, {top - up * (length - plateThickness / 2)});
        if (m_hoop.supportPad) {
            const double padded = std::min(padHeight, 0.6 * length);
            const double side = m_post + 2 * padThickness;
            m_pad.addBox({side, padded, side}, {top - up * (length - plateThickness - padded / 2)});
        }
    }

    void addWallMount() {
        addBackPlate(0.34);
        const Vec3 back(0, 0, -m_hoop.supportReach);
        for (const double side : {-0.14, 0.14}) {
            const Vec3 middle = m_mount + Vec3(side * m_hoop.backboardWidth, 0, 0);
            m_steel.addArm(middle + up * m_spread, middle + back + up * m_spread, m_arm * 0.7);
            m_steel.addArm(middle - up * m_spread, middle + back - up * m_spread, m_arm * 0.7);
            m_steel.addArm(middle - up * m_spread + Vec3(0, 0, -0.03), middle + back + up * m_spread, m_arm * 0.45);
            m_steel.addBox({m_post, 2 * m_spread + 0.3, plateThickness}, {middle + back});
        }
    }

    /// Two pairs of arms in a parallelogram, clamped to the pole.
    void addRoundPole() {
        const Vec3 low = addRimBacking();
        const double rise = std::min(0.3 * m_hoop.supportReach, 0.35);
        const Vec3 top = low + Vec3(0, 2.3 * m_spread - rise + 0.12, -m_hoop.supportReach - m_post / 2);
        const Vec3 foot = top - up * heightOf(top, 2.3 * m_spread + 0.5);
        m_steel.addTube(std::array{foot, top}, m_post / 2);
        for (const double height : {0.0, 2.3 * m_spread}) {
            const Vec3 clamp(0, low.y + height - rise, top.z);
            m_steel.addDrum(clamp - up * (0.75 * m_arm), 0.56 * m_post, 1.5 * m_arm);
            for (const double side : {-1.0, 1.0}) {
                const Vec3 aside(side * (m_post + 0.5 * m_arm) / 2, 0, 0);
                m_steel.addArm(low + up * height + aside + Vec3(0, 0, 0.02), clamp + aside - Vec3(0, 0, 0.4 * m_arm),
                               0.55 * m_arm);
                const Vec3 head = clamp + aside + Vec3(side * 0.275 * m_arm, 0, 0);
                m_build.addBolt(poseAlong(head, head + aside), 0.15 * m_arm);
            }
        }
        m_steel.addBox({m_post + 1.6 * m_arm, 0.9 * m_arm, plateThickness},
                       {low + Vec3(0, 2.3 * m_spread, plateThickness / 2)});
        addFooting(foot, top.y - foot.y);
    }

    void addGooseneck() {
        const Vec3 low = addRimBacking();
        const Vec3 corner = low - Vec3(0, 0, m_hoop.supportReach + m_post / 2);
        const double height = heightOf(corner, 0.6);
        const double bend = std::min(0.8 * m_hoop.supportReach, 0.4 * height);
        m_steel.addTube(std::array{corner - up * height, corner, low + Vec3(0, 0, 0.01)}, m_post / 2, bend);
        // The stays meet the neck a third of the way round its bend.
        const Vec2 along = directionAt(0.5);
        addStays(corner + Vec3(0, -bend, bend) + Vec3(0, along.x, -along.y) * bend);
        addFooting(corner - up * height, height - bend);
    }

    /// A weighted base, a mast that leans toward the court, and a boom to the back of the rim.
    void addStanchion() {
        const Vec3 low = addRimBacking();
        const double front = low.z - m_hoop.supportReach;
        const double height = heightOf({0, low.y, front}, 0.8);
        const double floor = low.y - height;
        const double unit = std::min(height / 3, 3.0);
        const auto at = [&](double behind, double above) {
            return Vec3(0, floor + above * unit, front - behind * unit);
        };
        const Vec3 knee(0, low.y - 0.16 * unit, at(0.3, 0).z);
        const Vec3 tail = knee + (knee - low) * (0.55 * unit / glm::distance(knee, low));
        m_steel.addArm(low + Vec3(0, 0, 0.01), tail, m_post);
        m_steel.addArm(knee, at(0.62, 0.3), 1.15 * m_post);
        m_steel.addArm(glm::mix(knee, tail, 0.85), at(1.55, 0.3), 0.55 * m_post);
        addStays(glm::mix(low, knee, std::min(0.8, 1.1 / glm::distance(low, knee))));
        for (const double side : {-1.0, 1.0}) {
            const Vec3 pin = knee + Vec3(side * 0.575 * m_post, -0.8 * m_post, -0.1 * m_post);
            m_build.addBolt(poseAlong(pin, pin + Vec3(side, 0, 0)), 0.16 * m_post);
        }
        const auto outline = [&](const Points& corners) {
            Points side;
            for (const Vec2& corner : corners) {
                side.emplace_back(at(corner.x, corner.y).z, at(corner.x, corner.y).y);
            }
            return side;
        };
        m_steel.addBlock(outline({{1.8, 0}, {0.14, 0}, {0.14, 0.34}, {1.8, 0.34}}), 0.86 * unit);
        if (m_hoop.supportPad) {
            m_pad.addBlock(outline({{1.9, 0.07}, {0.2, 0.07}, {0.2, 1.0}, {0.85, 1.0}, {1.9, 0.62}}), unit);
            m_pad.addBlock(outline({{0.22, 0.05}, {0, 0.05}, {0, 1.15}, {0.22, 1.15}}), 1.08 * unit);
            m_pad.addBlock(outline({{0.7, 0.95}, {0.06, 0.95}, {0.1, 2.25}, {0.56, 2.25}}),
                           1.15 * m_post + 0.24 * unit);
            m_pad.addArm(glm::mix(low, knee, 0.06), glm::mix(low, knee, std::min(0.7, 0.9 / glm::distance(low, knee))),
                         m_post + 0.05);
        }
    }

    void finish() {
        const Material paint{.name = "SupportPaint",
                             .color = m_hoop.supportColor,
                             .roughness = m_hoop.supportRoughness,
                             .metallic = m_hoop.supportMetalness};
        m_build.add({"SupportPad", std::move(m_pad.mesh), paddingOf(m_hoop)});
        m_build.add(
            {"Support", std::move(m_steel.mesh), wornPaint(paint, m_hoop, m_build.around.bitmaps), Role::Support});
    }

    void roundEdges() {
        m_steel.edgeRadius = 0.008;
        m_pad.edgeRadius = 0.05;
    }

private:
    /// How far a point is from the ground, down the hoop's own Y.
    [[nodiscard]] double heightOf(const Vec3& point, double least) const {
        const Pose& pose = m_build.around.pose;
        return std::clamp(pose.toWorld(point).y / std::max((pose.orientation * up).y, 0.1), least, longestPost);
    }

    void addBackPlate(double widthShare) {
        m_steel.addBox({widthShare * m_hoop.backboardWidth, 0.52 * m_hoop.backboardHeight, plateThickness},
                       {m_mount + Vec3(0, 0, plateThickness / 2)});
    }

    /// The rim is bolted through the board to this plate. Returns the middle of its back.
    Vec3 addRimBacking() {
        const Vec3 middle(0, std::max(-0.03, 0.1 - m_hoop.rimAboveBoardEdge), m_mount.z);
        m_steel.addBox({m_post + 1.6 * m_arm, m_post + 0.05, plateThickness},
                       {middle + Vec3(0, 0, plateThickness / 2)});
        return middle;
    }

    /// Two rods that steady the top of the board. Behind glass they reach for its edge, out of the way of the square.
    void addStays(const Vec3& from) {
        const Vec2 size(m_hoop.backboardWidth, m_hoop.backboardHeight);
        const Vec2 share = m_hoop.backboardShape == BoardShape::Fan ? Vec2(0.22, 0.78) : Vec2(0.3, 0.975);
        for (const double side : {-1.0, 1.0}) {
            const Vec3 end(side * share.x * size.x, share.y * size.y - m_hoop.rimAboveBoardEdge,
                           m_hoop.boardBack() - 0.012);
            m_steel.addTube(std::array{from, end}, 0.11 * m_post);
            if (m_build.detail().keeps(3)) {
                m_steel.mesh.append(softBoxMesh({0.7 * m_post, 0.045 * size.y, 0.03}, 0.004, m_build.detail()), {end});
            }
        }
    }

    /// A flange with its anchor bolts, and the pad above them.
    void addFooting(const Vec3& foot, double straightLength) {
        constexpr double flange = 0.025;
        m_steel.addDrum(foot, 1.15 * m_post, flange);
        for (const Vec2& place : regularPolygon(0.85 * m_post, 6)) {
            const Vec3 seat = foot + atHeight(place, flange);
            m_build.addBolt(poseAlong(seat, seat + up), 0.11 * m_post);
        }
        if (m_hoop.supportPad) {
            m_pad.addDrum(foot + up * 0.09, m_post / 2 + padThickness, std::min(padHeight, 0.7 * straightLength));
        }
    }

    HoopBuild& m_build;
    const HoopParams& m_hoop;
    Beams m_steel;
    Beams m_pad;
    double m_post;
    double m_arm;
    double m_spread;
    Vec3 m_mount;
};

} // namespace

void addSupport(HoopBuild& build) {
    SupportBuilder support(build);
    if (build.hoop.support > Support::Wall) {
        support.roundEdges();
    }
    switch (build.hoop.support) {
    case Support::None:
        return;
    case Support::Pole:
        support.addPole();
        break;
    case Support::Wall:
        support.addWallMount();
        break;
    case Support::Round:
        support.addRoundPole();
        break;
    case Support::Gooseneck:
        support.addGooseneck();
        break;
    case Support::Stanchion:
        support.addStanchion();
        break;
    }
    support.finish();
}

} // namespace hoophole
