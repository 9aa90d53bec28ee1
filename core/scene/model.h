#pragma once

#include "core/geometry/carving.h"
#include "core/geometry/image.h"
#include "core/geometry/shape.h"
#include "core/scene/net_rig.h"

#include <optional>
#include <string>

// What a generator makes of one object, in the object's own frame. Viewport, physics and exporters read only this,
// and never ask what type of object it came from.
namespace hoophole {

/// Metallic-roughness, as in glTF.
struct Material {
    std::string name;
    Color color{1, 1, 1}; ///< Multiplies the texture.
    double roughness = 0.6;
    double metallic = 0;
    double opacity = 1; ///< Below 1 it is blended.
    std::shared_ptr<const Image> texture;
    bool tiled = false;  ///< The texture repeats.
    bool masked = false; ///< Nothing is drawn where the texture's alpha is under one half.
    bool doubleSided = false;
    bool unlit = false;
};

Material cordMaterial(const NetRig& net);

/// Something to draw. In an export it is the node `<Object>_<name>`.
struct Part {
    std::string name;
    Mesh mesh;
    Material material;
    /// Set for what holes cut through; `mesh` is this sheet uncut.
    std::optional<Sheet> sheet;
    bool linesHole = false; ///< Belongs to the void of its own hole, and is cut by other holes only.
    bool decal = false;     ///< Lies just over another part, and must show over it from any distance.
};

/// Where two things meet, the restitutions multiply and so do the frictions.
struct Surface {
    double restitution = 0;
    double friction = 0;
};

/// A solid that follows its object, and that nothing can push.
struct Collider {
    std::string part; ///< As named in contact events.
    Shape shape;
    Pose pose;
    Surface surface;
    bool holdsNet = false; ///< The net is tied here, so cords that end in a pin may pass through it.
};

/// A level ring about the origin, through which balls score.
struct Goal {
    double radius = 0;
    double barRadius = 0;
    double depth = 0; ///< A ball this far under the ring can no longer be thrown back by the net.
};

/// A thin spherical shell.
struct BallBody {
    double radius = 0;
    double mass = 0;
    Surface surface;
    double dragCoefficient = 0;
    double liftCoefficient = 0;
    double rollingResistance = 0;
    int layer = 0;
    Vec3 velocity{0}; ///< At the start, in world axes.
    Vec3 spin{0};     ///< At the start: rad/s about the world axes.
};

/// A rigid body whose centre of mass is the origin.
struct PropBody {
    Shape shape; ///< A box or a hull.
    double mass = 0;
    Surface surface;
};

/// A level square of solid ground, with its top at the origin.
struct Floor {
    double size = 0;
    Surface surface;
};

/// An opening about the origin. Depths are measured down from it.
struct Hole {
    double radius = 0;
    double wallTopDepth = 0;
    double wallDepth = 0;
    double wallSegmentWidth = 0;
    int minWallSegments = 0;
    int maxWallSegments = 0;
    double contactActivationDepth = 0;
    double clipPlaneOffset = 0;
    double wakeMargin = 0;
    double consumeDepth = 0;
    bool active = true;

    [[nodiscard]] double wallBottomDepth() const { return wallTopDepth + wallDepth; }
    [[nodiscard]] int wallSegments(double currentRadius) const;
    /// Whether a hole at `holeHeight` opens something level at `height`: from its clip plane to the foot of its wall.
    [[nodiscard]] bool cuts(double holeHeight, double height) const {
        return height <= holeHeight + clipPlaneOffset && height > holeHeight - wallBottomDepth();
    }
};

struct Model {
    std::vector<Part> parts;
    std::vector<Collider> colliders;
    std::optional<NetRig> net;
    std::optional<Goal> goal;
    std::optional<BallBody> ball;
    std::optional<PropBody> prop;
    std::optional<Floor> floor;
    std::optional<Hole> hole;

    /// Of the parts and the net at rest.
    [[nodiscard]] Bounds bounds() const;
};

} // namespace hoophole
