#pragma once

#include "core/stage/frame.h"

namespace hoophole {

enum class Shading : std::uint8_t {
    Shaded,
    Wireframe, ///< Edges over plain grey.
    UvChecker,
};

/// What is drawn over a frame to explain it.
struct Overlay {
    struct Line {
        Vec3 from;
        Vec3 to;
        Color color;
        double opacity = 1;
        double width = 2; ///< In pixels.
    };

    std::vector<Line> lines;
    std::vector<Line> seeThroughLines; ///< Nothing hides them.
    std::vector<ObjectId> outlined;
    bool cordStrain = false; ///< The simulated cords are drawn in place of each net, and show their strain.
    Shading shading = Shading::Shaded;

    /// An outline, or a ring for a hole, or brackets for what is too wide for either.
    void addSelection(const ObjectState& object);
    /// Lines on the level at 0 round a point, a power of ten apart that suits a view from this far off.
    void addGrid(const Vec3& centre, double distance);
    /// The faint trail of an earlier run.
    void addGhost(std::span<const Vec3> path);
    /// A dashed path.
    void addArc(std::span<const Vec3> path);
    /// A path that fades toward its start.
    void addTrail(std::span<const Vec3> path);
    /// A level circle that nothing hides.
    void addRing(const Vec3& centre, double radius, const Color& color);
    /// A line with a cross at each end, which nothing hides.
    void addDimension(const Vec3& from, const Vec3& to, const Color& color);
    void addArrow(const Vec3& from, const Vec3& to);

private:
    void addBrackets(const Bounds& box, const Pose& pose);
};

constexpr Color selectionColor{1, 0.66, 0.16};

/// Of X, Y and Z, wherever they are shown.
constexpr std::array<Color, 3> axisColors{{{0.96, 0.25, 0.3}, {0.55, 0.9, 0.15}, {0.2, 0.55, 1}}};

/// The stretch at which a cord is drawn fully red.
constexpr double fullStrain = 0.005;

/// Blue for a slack cord, white at its rest length, and through yellow to red as it stretches.
Color strainColor(double strain);

} // namespace hoophole
