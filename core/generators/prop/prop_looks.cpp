#include "core/generators/prop/prop_looks.h"

#include "core/mesh/flat_shading.h"
#include "core/mesh/primitives.h"

#include <algorithm>

// Each look is built in a unit cube, with its main paint first, and is then stretched to the prop's box.
namespace hoophole {
namespace {

constexpr std::array<double, 2> bothSides{-1, 1};

Mesh slab(const Vec3& min, const Vec3& max) {
    return boxMesh(glm::abs(max - min), (min + max) / 2.0);
}

Pose quarterTurns(int count) {
    return {.orientation = orientationFromDegrees({0, 90.0 * count, 0})};
}

std::vector<Part> trafficCone(Detail detail) {
    const int segments = detail.segments(20, 5);
    constexpr double foot = -0.44;
    const auto at = [&](double share) { return Vec2(std::lerp(0.38, 0.06, share), std::lerp(foot, 0.5, share)); };
    Mesh body = bandMesh(at(0), at(0.3), segments);
    body.append(bandMesh(at(0.45), at(0.6), segments));
    body.append(bandMesh(at(0.78), at(1), segments));
    body.append(discMesh(at(1).x, 0.5, segments));
    Mesh stripes = bandMesh(at(0.3), at(0.45), segments);
    stripes.append(bandMesh(at(0.6), at(0.78), segments));
    Mesh base;
    base.append(detail.keeps(4) ? cylinderMesh(0.5, foot + 0.5, segments) : discMesh(0.5, (foot + 0.5) / 2, segments),
                {{0, (foot - 0.5) / 2, 0}});
    return {{"Body", body, {.name = "ConePlastic", .color = {1, 0.4, 0.08}, .roughness = 0.45}},
            {"Stripes", stripes, {.name = "Reflector", .color = {0.95, 0.95, 0.95}, .roughness = 0.3}},
            {"Base", base, {.name = "Rubber", .color = {0.13, 0.13, 0.14}, .roughness = 0.9}}};
}

std::vector<Part> crate(const Color& wood, Detail detail) {
    constexpr double inner = 0.39;
    constexpr double panel = 0.46;
    Mesh side; // The battens of the +Z side, with the post on its right.
    if (detail.keeps(1)) {
        side.append(slab({inner, -0.5, inner}, {0.5, 0.5, 0.5}));
        for (const double end : bothSides) {
            side.append(slab({-inner, end * inner, inner}, {inner, end * 0.5, 0.5}));
        }
        side.append(boxMesh({1.14, 0.1, 0.03}), {{0, 0, panel + 0.01}, orientationFromDegrees({0, 0, 45})});
    } else { // Flat battens: a border, and a brace across it.
        for (int edge = 0; edge < (detail.keeps(5) ? 4 : 0); ++edge) {
            Mesh batten;
            batten.addQuad({-0.5, -0.5, 0.5}, {0.5, -0.5, 0.5}, {inner, -inner, 0.5}, {-inner, -inner, 0.5});
            side.append(batten, {.orientation = orientationFromDegrees({0, 0, 90.0 * edge})});
        }
        side.addQuad({-0.38, -0.46, 0.499}, {0.46, 0.38, 0.499}, {0.38, 0.46, 0.499}, {-0.46, -0.38, 0.499});
    }
    Mesh frame;
    for (int turn = 0; turn < 4; ++turn) {
        frame.append(side, quarterTurns(turn));
    }
    return {{"Body",
             boxMesh(Vec3(detail.keeps(1) ? 2 * panel : 0.99)),
             {.name = "CratePanel", .color = wood, .roughness = 0.85}},
            {"Frame", frame, {.name = "CrateFrame", .color = wood.scaled(0.74), .roughness = 0.85}}};
}

/// The four sloping sides between a lower and an upper rectangle.
Mesh taper(const Bounds& lower, const Bounds& upper) {
    const auto corner = [](const Bounds& box, int index) {
        const int wrapped = index % 4;
        return Vec3(wrapped == 1 || wrapped == 2 ? box.max.x : box.min.x, box.min.y,
                    wrapped < 2 ? box.max.z : box.min.z);
    };
    Mesh mesh;
    for (int side = 0; side < 4; ++side) {
        mesh.addQuad(corner(lower, side), corner(lower, side + 1), corner(upper, side + 1), corner(upper, side));
    }
    return mesh;
}

std::vector<Part> car(const Vec3& size, Detail detail) {
    const Bounds waist{{-0.48, 0.02, -0.5}, {0.48, 0.02, 0.49}};
    const Bounds bonnet{{-0.44, 0.11, -0.47}, {0.44, 0.11, 0.44}};
    const Bounds sills{{-0.43, 0.11, -0.4}, {0.43, 0.11, 0.22}};
    const Bounds roof{{-0.36, 0.46, -0.3}, {0.36, 0.46, 0.07}};
    Mesh body = slab({-0.48, -0.34, -0.5}, waist.max);
    body.append(taper(waist, bonnet));
    body.addQuad({bonnet.min.x, 0.11, bonnet.max.z}, bonnet.max, {bonnet.max.x, 0.11, bonnet.min.z}, bonnet.min);
    body.append(slab(roof.min - Vec3(0.01, 0, 0.01), roof.max + Vec3(0.01, 0.04, 0.01)));

    const double wheelRadius = wheelRadiusOf(size);
    Mesh wheel;
    wheel.append(cylinderMesh(1, 0.16, detail.segments(16, 6)), {.orientation = orientationFromDegrees({0, 0, 90})});
    Mesh hub = wheel;
    wheel.scale({1, wheelRadius / size.y, wheelRadius / size.z});
    hub.scale({1, 0.5 * wheelRadius / size.y, 0.5 * wheelRadius / size.z});
    Mesh wheels;
    Mesh trim;
    for (const double x : bothSides) {
        for (const double z : bothSides) {
            wheels.append(wheel, {{x * 0.415, wheelRadius / size.y - 0.5, z * 0.3}});
            trim.append(detail.keeps(2) ? hub : Mesh(), {{x * 0.42, wheelRadius / size.y - 0.5, z * 0.3}});
        }
        trim.append(slab({x * 0.24, -0.13, 0.48}, {x * 0.43, -0.02, 0.5}));
        if (detail.keeps(4)) {
            body.append(tubeMesh({x * 0.425, 0.11, -0.1}, {x * 0.355, 0.46, -0.1}, 0.016, 4));
        }
    }
    return {{"Body", body, {.name = "CarPaint", .color = {0.2, 0.5, 0.85}, .roughness = 0.3}},
            {"Windows", taper(sills, roof), {.name = "CarGlass", .color = {0.13, 0.19, 0.26}, .roughness = 0.12}},
            {"Wheels", wheels, {.name = "Rubber", .color = {0.13, 0.13, 0.14}, .roughness = 0.9}},
            {"Trim", trim, {.name = "CarTrim", .color = {0.95, 0.94, 0.85}, .roughness = 0.3}}};
}

std::vector<Part> building(const Vec3& size, Detail detail) {
    const auto countOf = [](double length, double pitch) {
        return std::clamp(static_cast<int>(length / pitch), 1, 24);
    };
    const int storeys = countOf(size.y, 1.5);
    constexpr double wall = 0.48;
    constexpr double glass = wall + 0.004;
    const double storey = 1.0 / (storeys + 0.3);
    const double eaves = 0.5 - 0.2 * storey;

    Mesh windows;
    Mesh trim = slab({-0.5, eaves - 0.1 * storey, -0.5}, {0.5, eaves, 0.5});
    trim.append(slab({-0.3, eaves, -0.28}, {0.02, 0.5, 0}));
    trim.append(slab({-0.49, -0.5, -0.49}, {0.49, -0.5 + 0.12 * storey, 0.49}));
    for (int side = 0; side < 4; ++side) {
        const int bays = detail.segments(countOf(side % 2 == 0 ? size.x : size.z, 1.1), 1);
        const double bay = 0.86 / bays;
        Mesh panes;
        for (int cell = 0; cell < bays * storeys; ++cell) {
            const int level = cell / bays;
            const bool door = side == 0 && cell == bays / 2;
            const double left = -0.43 + bay * (cell % bays + 0.2);
            const double right = left + 0.6 * bay;
            const double sill = -0.5 + storey * (level + (door ? 0.12 : 0.35));
            const double head = -0.5 + storey * (level + 0.85);
            panes.addQuad({left, sill, glass}, {right, sill, glass}, {right, head, glass}, {left, head, glass});
        }
        windows.append(panes, quarterTurns(side));
    }
    return {{"Body",
             slab({-wall, -0.5 + 0.12 * storey, -wall}, {wall, eaves - 0.1 * storey, wall}),
             {.name = "Plaster", .color = {0.9, 0.84, 0.76}, .roughness = 0.9}},
            {"Windows", windows, {.name = "WindowGlass", .color = {0.2, 0.32, 0.44}, .roughness = 0.15}},
            {"Trim", trim, {.name = "Concrete", .color = {0.55, 0.55, 0.57}, .roughness = 0.9}}};
}

std::vector<Part> inUnitCube(Tier tier, const Vec3& size, Detail detail) {
    switch (tier) {
    case Tier::Cone:
        return trafficCone(detail);
    case Tier::Tiny:
        return crate({0.87, 0.72, 0.5}, detail);
    case Tier::Small:
        return crate({0.76, 0.56, 0.34}, detail);
    case Tier::Car:
        return car(size, detail);
    case Tier::Building:
        break;
    }
    return building(size, detail);
}

} // namespace

double wheelRadiusOf(const Vec3& carSize) {
    return std::min(0.23 * carSize.y, 0.15 * carSize.z);
}

Vec3 sizeOf(Tier tier) {
    constexpr std::array<Vec3, 5> sizes{
        {{0.36, 0.55, 0.36}, {0.35, 0.35, 0.35}, {0.6, 0.6, 0.6}, {1.8, 1.4, 3.8}, {4.5, 8, 4.5}}};
    return sizes[static_cast<std::size_t>(tier)];
}

Model dressProp(Tier tier, const Vec3& size, const Color& tint, Detail detail) {
    std::vector<Part> parts = inUnitCube(tier, size, detail);
    for (Part& part : parts) {
        part.mesh.scale(size);
        for (std::size_t triangle = 0; triangle < part.mesh.triangleCount(); ++triangle) {
            if (isInverted(part.mesh, triangle)) { // Stretching a coarse curve can turn its smooth normals away.
                shadeFlat(part.mesh, triangle);
            }
        }
    }
    Color& paint = parts.front().material.color;
    paint = paint.times(tint);
    Model model{std::move(parts)};
    model.layOutPlainParts();
    return model;
}

} // namespace hoophole
