#pragma once

#include "core/error.h"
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

    /// The radius that is clear of the bar.
    [[nodiscard]] double opening() const { return radius - barRadius; }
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

    /// About any axis through its centre.
    [[nodiscard]] double inertia() const { return 2.0 / 3.0 * mass * squared(radius); }
};

/// A rigid body whose centre of mass is the origin.
struct PropBody {
    Shape shape; ///< A box or a hull.
    double mass = 0;
    Surface surface;
    std::string_view tier; ///< The choice, or "model" for one that wears a file.

    /// That of its solid box, whatever its shape.
    [[nodiscard]] Vec3 inertia() const;
};

/// A collider made of square cells, less each cell that a hole touches.
struct CellCarving {
    int cellsASide = 1;
    double cellSize = 0;        ///< The last row and column are cut short where this does not divide the floor.
    double moveThreshold = 0;   ///< The cells are carved again once a hole has moved this far,
    double radiusThreshold = 0; ///< or changed its radius by this much.

    bool operator==(const CellCarving&) const = default;
};

/// A level rectangle of solid ground, with its top at the origin's height. Where two are level with each other, the
/// smaller is the one that a ball meets.
struct Floor {
    Vec2 size{0}; ///< Along X and Z.
    Surface surface;
    std::optional<CellCarving> cells; ///< Only for a square. Without it, an opening is exactly its circle.
    Vec2 centre{0};

    [[nodiscard]] double area() const { return size.x * size.y; }
};

constexpr Surface wallSurface{.restitution = 0.4, .friction = 0.2};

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
    double respawnDelay = 0;
    double growthPerKg = 0; ///< m² of opening.
    double maxRadius = 0;
    double pull = 0; ///< m/s², downward.
    bool active = true;

    [[nodiscard]] double wallBottomDepth() const { return wallTopDepth + wallDepth; }
    /// Where the wall begins to hold props.
    [[nodiscard]] double wallHoldDepth() const { return glm::max(wallTopDepth, contactActivationDepth); }
    [[nodiscard]] int wallSegments(double currentRadius) const;
    /// Once its opening has gained this many m².
    [[nodiscard]] double grownRadius(double gain) const;
    /// Whether a hole at `holeHeight` opens something level at `height`: from its clip plane to the foot of its wall.
    [[nodiscard]] bool cuts(double holeHeight, double height) const {
        return height <= holeHeight + clipPlaneOffset && height > holeHeight - wallBottomDepth();
    }
    bool operator==(const Hole&) const = default;
};

/// What moves a hole during play.
struct Drive {
    enum class Control : std::uint8_t { Still, Path, Player, Bot };

    Control control = Control::Still;
    double speed = 0;
    Points path; ///< In world axes.
    bool loops = false;
};

/// Where a painted line or shape lies, to its outer edges. The paint is laid from this, and rulebooks measure it.
struct Marking {
    std::string_view name;
    Bounds area;
};

struct Model;

/// One of many things that an object scatters. In a frame it is an object of its own, named `<Object>_<n>` from 1.
struct Member {
    std::shared_ptr<const Model> model;
    Pose pose;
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
    Drive drive;
    std::vector<Member> members;
    std::vector<Marking> markings;
    std::vector<Message> warnings; ///< Where it could not be made as its parameters ask.
    std::optional<Error> fault;    ///< It only stands in: a file cannot be used, or a limit is passed.

    /// Of the parts, the members and the net at rest.
    [[nodiscard]] Bounds bounds() const;
};

} // namespace hoophole
