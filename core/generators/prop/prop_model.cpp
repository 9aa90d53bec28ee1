#include "core/generators/prop/prop_model.h"

#include "core/collision/convex_hull.h"
#include "core/generators/prop/import_warnings.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Prop)

namespace hoophole {
namespace {

constexpr double smallestProp = 0.005;
constexpr std::size_t mostCornersAPiece = 32;

double longestSide(const Vec3& size) {
    return std::max({size.x, size.y, size.z});
}

Quat uprightTurn(const ImportedModel& source, ModelUp chosen) {
    const bool zUp = chosen == ModelUp::Auto ? source.wasZUp : chosen == ModelUp::Z;
    const double degrees = source.wasZUp ? 90 : -90;
    return orientationFromDegrees({zUp == source.wasZUp ? 0 : degrees, 0, 0});
}

/// A side that is given sets its axis. The others keep their proportion to the first that is.
Vec3 stretchTo(const Vec3& wanted, const Vec3& size, double otherwise) {
    Vec3 factors(0);
    for (int axis = 2; axis >= 0; --axis) {
        if (wanted[axis] > 0 && size[axis] > 1e-6 * longestSide(size)) {
            otherwise = factors[axis] = wanted[axis] / size[axis];
        }
    }
    return glm::mix(factors, Vec3(otherwise), glm::equal(factors, Vec3(0)));
}

} // namespace

Result<FittedModel> fitModel(const ImportedModel& source, const PropParams& prop) {
    const Pose upright{.orientation = uprightTurn(source, prop.modelUp)};
    Bounds bounds;
    for (const Part& part : source.parts) {
        bounds.include(part.mesh.bounds().placed(upright));
    }
    FittedModel model;
    std::ranges::transform(source.warnings, std::back_inserter(model.warnings), warningOf);
    constexpr std::array units{0.0, 1.0, 0.01, 0.001, 0.0254, 0.3048};
    double scale =
        prop.modelUnit == ModelUnit::Auto ? 1 : units[static_cast<std::size_t>(prop.modelUnit)] / source.metresPerUnit;
    if (prop.modelUnit == ModelUnit::Auto && !source.unitIsKnown && longestSide(bounds.size()) > largestProp &&
        prop.size == Vec3(0)) {
        scale = 0.001;
        model.warnings.push_back(
            say("its model states no unit and is too large for metres, so it is read in millimetres"));
    }
    const Vec3 factors = stretchTo(prop.size, bounds.size(), scale);
    if (const double across = longestSide(bounds.size() * factors);
        across > largestProp * 1.001 || across < smallestProp) {
        return fail("is {0} m across, and a prop is from {1} to {2} m; set the model's unit or the prop's size",
                    fmt::format("{:.3g}", across), smallestProp, largestProp);
    }

    const Vec3 origin = prop.modelPivot == ModelPivot::File ? Vec3(0) : bounds.centre();
    if (const double away = bounds.distanceTo(origin) * longestSide(factors); away > largestProp) {
        return fail("has its pivot {0} m from its meshes, and the limit is {1} m; use the centre as the pivot",
                    fmt::format("{:.3g}", away), largestProp);
    }
    std::vector<Vec3> points;
    for (const Part& part : source.parts) {
        Part& fitted = model.parts.emplace_back(Part{.name = part.name, .material = part.material});
        fitted.mesh.append(part.mesh, Pose{-origin} * upright);
        fitted.mesh.scale(factors);
        Color& paint = fitted.material.color;
        paint = paint.times(prop.tint);
        for (const Mesh::Vertex& vertex : fitted.mesh.vertices) {
            points.emplace_back(vertex.position);
        }
    }
    if (source.convexPieces.size() < 2) {
        model.shape = HullShape{std::make_shared<const Polytope>(convexHull(points))};
        return model;
    }
    const Bounds box = Bounds::of(points);
    std::vector<Polytope> pieces;
    for (std::vector<Vec3> corners : source.convexPieces) {
        for (Vec3& corner : corners) {
            corner = (upright.toWorld(corner) - origin) * factors;
        }
        pieces.push_back(convexHull(corners, mostCornersAPiece, box));
    }
    model.shape = CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))};
    return model;
}

} // namespace hoophole
