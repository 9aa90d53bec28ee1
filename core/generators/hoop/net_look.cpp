#include "core/generators/hoop/net_look.h"

#include "core/generators/hoop/net_lattice.h"
#include "core/generators/hoop/net_maps.h"
#include "core/generators/hoop/rim.h"
#include "core/mesh/extrusion.h"
#include "core/mesh/outline.h"

#include <algorithm>

namespace hoophole {
namespace {

// The last level of detail at which the net has each form.
constexpr int lastWithKnots = 1;
constexpr int lastWithSmoothCords = 2;
constexpr int lastWithRoundCords = 3;
constexpr int lastWithRibbons = 4;
constexpr int lastWithFineShell = 5;
constexpr double stripLengthRatio = 1.25; ///< The length of cord that the texture's strip spans, over the net's depth.

constexpr double chainWireShare = 0.48; ///< Of the cord's radius.

/// A point of a cord's centre line, and the place on the net that it moves with.
struct Station {
    Vec3 point;
    NetPlace place;
};

using Strand = std::vector<Station>;

Station between(const Station& a, const Station& b, double share) {
    return {glm::mix(a.point, b.point, share), glm::mix(a.place, b.place, share)};
}

class NetDresser {
public:
    explicit NetDresser(const HoopBuild& build)
        : m_hoop(build.hoop), m_detail(build.detail()), m_radius(m_hoop.netLineWidth / 2),
          m_columns(m_hoop.lookColumns()), m_rows(m_hoop.lookRows()) {}

    Mesh plainCords() {
        eachStrand([&](const Strand& knots, double) {
            for (std::size_t knot = 0; knot + 1 < knots.size(); ++knot) {
                addTube(subdivided({knots[knot], knots[knot + 1]}), {m_radius, m_detail.segments(6, 3)});
            }
        });
        return std::move(m_mesh);
    }

    Mesh wholeStrands() {
        eachStrand([&](const Strand& knots, double) {
            addTube(subdivided(knots), {1.15 * m_radius, m_detail.keeps(lastWithSmoothCords) ? 4 : 3});
        });
        return std::move(m_mesh);
    }

    Mesh braid() {
        eachStrand([&](const Strand& knots, double side) {
            addTube(subdivided(laidStrand(knots, side)), {m_radius, m_detail.segments(6, 4)});
        });
        eachKnot([&](int row, const Station& knot) {
            if (row > 0 || !m_hoop.rimHooks) {
                addWrap(knot);
            }
            if (row == 0 && !m_hoop.rimHooks) {
                addLoopRoundBar(knot, m_radius);
            }
        });
        return std::move(m_mesh);
    }

    Mesh chain() {
        eachStrand([&](const Strand& knots, double) {
            for (std::size_t knot = 0; knot + 1 < knots.size(); ++knot) {
                addChain(knots[knot], knots[knot + 1]);
            }
        });
        eachKnot([&](int row, const Station& knot) {
            const auto [outward, down, around] = axesAt(knot.place);
            const double wire = chainWireShare * m_radius;
            // The ring on a hook passes through its eye, so it stands across the net.
            const bool onHook = row == 0 && m_hoop.rimHooks;
            Strand ring;
            for (const Vec2& point : regularPolygon(ringRadius(), m_detail.segments(8, 6))) {
                ring.push_back({knot.point + down * point.x + (onHook ? outward : around) * point.y, knot.place});
            }
            addTube(ring, {1.1 * wire, linkSides(), false, true, onHook ? around : outward});
            if (row == 0 && !m_hoop.rimHooks) {
                addLoopRoundBar(knot, wire);
            }
        });
        return std::move(m_mesh);
    }

    Mesh ribbons() {
        eachStrand([&](const Strand& knots, double) {
            const auto first = static_cast<std::uint32_t>(m_mesh.vertices.size());
            for (const Station& knot : knots) {
                const auto [outward, down, around] = axesAt(knot.place);
                for (const double u : {0.0, 1.0}) {
                    addVertex({knot.point + around * (flatCordWidth(m_hoop) * (0.5 - u)), knot.place}, outward,
                              {u, knot.place.y});
                }
            }
            joinPairs(first);
        });
        return std::move(m_mesh);
    }

    Mesh shell() {
        const int steps = m_detail.keeps(lastWithFineShell) ? std::min(m_rows - 1, 6) : std::min(m_rows - 1, 3);
        for (int column = 0; column < m_columns; ++column) {
            const auto first = static_cast<std::uint32_t>(m_mesh.vertices.size());
            for (int step = 0; step <= steps; ++step) {
                for (const double u : {0.0, 1.0}) {
                    const NetPlace place((column + 1 - u) / m_columns, 1.0 * step / steps);
                    addVertex({restingPoint(m_hoop, place), place}, axesAt(place).outward, {u, place.y});
                }
            }
            joinPairs(first);
        }
        return std::move(m_mesh);
    }

private:
    struct Axes {
        Vec3 outward;
        Vec3 down;
        Vec3 around;
    };

    [[nodiscard]] Axes axesAt(const NetPlace& place) const {
        const Vec3 around = atHeight(turnedLeft(directionAt(fullTurn * place.x)), 0);
        const Vec3 down = glm::normalize(restingPoint(m_hoop, {place.x, 1}) - restingPoint(m_hoop, {place.x, 0}));
        return {glm::cross(around, down), down, around};
    }

    [[nodiscard]] double ringRadius() const { return 2.1 * m_radius; }
    [[nodiscard]] int linkSides() const { return m_detail.keeps(0) ? 5 : 3; }

    /// The top row hangs from the hooks or under the bar, though its joints are on the rim's centre line. The rows
    /// below share the drop.
    [[nodiscard]] Station knotAt(int row, double column) const {
        const NetPlace place(column / m_columns, 1.0 * row / (m_rows - 1));
        Station knot{restingPoint(m_hoop, place), place};
        if (!m_detail.keeps(lastWithSmoothCords)) {
            return knot;
        }
        const bool isChain = m_hoop.netStyle == NetStyle::Chain && m_detail.keeps(lastWithKnots);
        const double hang = isChain ? 1.6 * m_radius : 0;
        double top = 0;
        if (m_hoop.rimHooks) {
            top = hookSeatOf(m_hoop) + 0.9 * m_radius - 1.3 * hang;
        } else if (m_hoop.netStyle != NetStyle::Plain && m_detail.keeps(lastWithKnots)) {
            top = -m_hoop.rimUnderside() - (isChain ? hang : 3.2 * m_radius);
        }
        knot.point.y += std::max(top, -0.5 * m_hoop.netDepth) * (1 - place.y);
        return knot;
    }

    /// Two strands zigzag down from each top knot, one to either side.
    template <class Visit>
    void eachStrand(Visit visit) const {
        for (int column = 0; column < m_columns; ++column) {
            for (const double side : {-1.0, 1.0}) {
                Strand knots;
                for (int row = 0; row < m_rows; ++row) {
                    knots.push_back(knotAt(row, column + side * 0.5 * (row % 2)));
                }
                visit(knots, side);
            }
        }
    }

    template <class Visit>
    void eachKnot(Visit visit) const {
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) {
                visit(row, knotAt(row, column + 0.5 * (row % 2)));
            }
        }
    }

    /// With enough stations to follow a simulation that is finer than the look.
    [[nodiscard]] Strand subdivided(const Strand& strand) const {
        Strand finer{strand.front()};
        for (std::size_t index = 1; index < strand.size(); ++index) {
            const double rows = (strand[index].place.y - strand[index - 1].place.y) * (m_hoop.netRows - 1);
            const int pieces =
                std::clamp(static_cast<int>(std::ceil(rows - 1e-6)), 1, m_detail.keeps(lastWithSmoothCords) ? 6 : 1);
            for (int piece = 1; piece <= pieces; ++piece) {
                finer.push_back(between(strand[index - 1], strand[index], 1.0 * piece / pieces));
            }
        }
        return finer;
    }

    /// It lies beside its neighbour through each knot, passes through its hook, and ends in a short tail.
    [[nodiscard]] Strand laidStrand(const Strand& knots, double side) const {
        const double half = std::min(1.8 * m_radius, 0.1 * m_hoop.netDepth / (m_rows - 1));
        Strand laid;
        for (std::size_t row = 0; row < knots.size(); ++row) {
            const Station& knot = knots[row];
            const Axes axes = axesAt(knot.place);
            const auto add = [&](const Vec3& offset) { laid.push_back({knot.point + offset, knot.place}); };
            const Vec3 aside = axes.around * (0.7 * m_radius * (row % 2 == 0 ? side : -side));
            if (row == 0 && m_hoop.rimHooks) {
                const Vec3 through = atHeight(directionAt(fullTurn * knot.place.x), 0) * (side * half);
                add(through * -0.3);
                add(through * 0.6 + aside * 0.3 - up * (0.15 * half));
                add(through * 1.2 + aside * 1.2 - up * (1.2 * half));
                continue;
            }
            add(aside - axes.down * half);
            add(aside + axes.down * half);
            if (row + 1 == knots.size()) {
                add(aside * 1.5 + axes.down * (3.5 * half));
            }
        }
        return laid;
    }

    /// The turns of a knot, round the two strands that pass through it.
    void addWrap(const Station& knot) {
        const auto [outward, down, around] = axesAt(knot.place);
        const int steps = m_detail.keeps(0) ? 13 : 7;
        const double turns = m_detail.keeps(0) ? 2.25 : 1.5;
        Strand wrap;
        for (int step = 0; step <= steps; ++step) {
            const double share = 1.0 * step / steps;
            const Vec2 turn = directionAt(fullTurn * turns * share) * (step % steps == 0 ? 0.35 : 1.0);
            wrap.push_back(
                {knot.point +
                     (around * (1.55 * turn.x) + outward * (1.15 * turn.y) + down * (3.6 * (share - 0.5))) * m_radius,
                 knot.place});
        }
        addTube(wrap, {0.85 * m_radius, m_detail.keeps(0) ? 5 : 3, false, false, down});
    }

    void addLoopRoundBar(const Station& knot, double radius) {
        const Vec3 outward = atHeight(directionAt(fullTurn * knot.place.x), 0);
        const double tube = m_hoop.tubeRadius();
        Strand loop;
        for (int step = 0; step < 10; ++step) {
            const Vec2 turn = directionAt(fullTurn * (step + 0.5) / 10);
            const double centre = turn.y > 0 ? 0 : tube - m_hoop.rimUnderside();
            loop.push_back(
                {outward * (m_hoop.rimRadius + turn.x * (tube + radius)) + up * (centre + turn.y * (tube + radius)),
                 knot.place});
        }
        addTube(loop, {radius, m_detail.segments(5, 3), false, true, axesAt(knot.place).around});
    }

    /// An odd number of links, so that the first and the last stand across the rings that they hang from.
    void addChain(const Station& from, const Station& to) {
        const double wire = chainWireShare * m_radius;
        const double length = glm::distance(from.point, to.point);
        const double end = std::min((ringRadius() - 1.1 * wire) / length, 0.2);
        const int links = std::clamp(2 * static_cast<int>(length / (14 * m_radius)) + 1, 1, 5);
        const double pitch = (1 - 2 * end) / links;
        const Vec3 along = (to.point - from.point) / length;
        const Vec3 flat = glm::normalize(glm::cross(along, axesAt(glm::mix(from.place, to.place, 0.5)).outward));
        const double halfWidth = 2.5 * wire;
        const double reach = pitch * length / 2 + wire;
        const double shoulder = std::max(reach - halfWidth, 0.4 * reach);
        const Points oval = m_detail.keeps(0) ? Points{{reach, 0.45},   {shoulder, 1},   {-shoulder, 1}, {-reach, 0.45},
                                                       {-reach, -0.45}, {-shoulder, -1}, {shoulder, -1}, {reach, -0.45}}
                                              : Points{{reach, 0.8}, {-reach, 0.8}, {-reach, -0.8}, {reach, -0.8}};
        for (int link = 0; link < links; ++link) {
            const Vec3 across = link % 2 == 0 ? glm::normalize(glm::cross(flat, along) + 0.45 * flat)
                                              : glm::normalize(flat - 0.45 * glm::cross(flat, along));
            Strand loop;
            for (const Vec2& point : oval) {
                Station& station = loop.emplace_back(between(from, to, end + pitch * (link + 0.5) + point.x / length));
                station.point += across * (point.y * halfWidth);
            }
            addTube(loop, {wire, m_detail.keeps(0) ? 4 : 3, false, true, glm::cross(along, across)});
        }
    }

    void addVertex(const Station& station, const Vec3& normal, const Vec2& uv) {
        m_mesh.addVertex(station.point, normal, uv);
        m_mesh.bindings.push_back(bindingAt(m_hoop, station.place));
    }

    /// Makes a strip of the pairs of vertices from `first` on.
    void joinPairs(std::uint32_t first) {
        for (std::uint32_t left = first; left + 3 < m_mesh.vertices.size(); left += 2) {
            m_mesh.addTriangle(left, left + 2, left + 3);
            m_mesh.addTriangle(left, left + 3, left + 1);
        }
    }

    /// It wears the stretch of the cord strip that lies at its height, at the strip's own scale.
    void addTube(const Strand& strand, const TubeStyle& style) {
        std::vector<Vec3> path;
        std::ranges::transform(strand, std::back_inserter(path), &Station::point);
        Mesh tube = sweptTubeMesh(path, style);
        const double length = tube.vertices.back().uv.y * fullTurn * style.radius;
        Range stretch{strand.front().place.y, strand.back().place.y};
        if (style.closed || stretch.min == stretch.max) {
            const double share = std::min(length / (stripLengthRatio * m_hoop.netDepth), 0.3);
            stretch.min = std::clamp(stretch.min - share / 2, 0.0, 1 - share);
            stretch.max = stretch.min + share;
        }
        const float last = tube.vertices.back().uv.y;
        const auto ring = static_cast<std::size_t>(style.sides) + 1;
        for (std::size_t station = 0; station * ring < tube.vertices.size(); ++station) {
            tube.bindings.resize((station + 1) * ring, bindingAt(m_hoop, strand[station % strand.size()].place));
        }
        for (Mesh::Vertex& vertex : tube.vertices) {
            vertex.uv.y = static_cast<float>(std::lerp(stretch.min, stretch.max, double{vertex.uv.y / last}));
        }
        m_mesh.append(tube);
    }

    const HoopParams& m_hoop;
    Detail m_detail;
    double m_radius;
    int m_columns;
    int m_rows;
    Mesh m_mesh;
};

} // namespace

NetLook dressNet(const HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const Detail detail = build.detail();
    NetDresser dresser(build);
    NetLook look{.part = {.name = "Net", .material = cordMaterial(hoop, build.around.bitmaps), .role = Role::Net},
                 .knotsARow = static_cast<std::size_t>(hoop.netColumns),
                 .strandRadius = detail.keeps(lastWithRoundCords) ? hoop.netLineWidth / 2 : 0};
    Mesh& mesh = look.part.mesh;
    if (!detail.keeps(lastWithRibbons)) {
        mesh = dresser.shell();
        look.part.material = shellMaterial(hoop, build.around.bitmaps);
    } else if (!detail.keeps(lastWithRoundCords)) {
        mesh = dresser.ribbons();
        look.part.material.doubleSided = true;
    } else if (!detail.keeps(lastWithKnots)) {
        mesh = dresser.wholeStrands();
    } else if (hoop.netStyle == NetStyle::Chain) {
        mesh = dresser.chain();
        look.strandRadius *= chainWireShare;
    } else {
        mesh = hoop.netStyle == NetStyle::Braided ? dresser.braid() : dresser.plainCords();
    }
    mesh.dropInvertedTriangles();
    if (!look.part.material.hasMaps()) { // Equal cords share their place in the unit square, as they do on the strip.
        for (Mesh::Vertex& vertex : mesh.vertices) {
            vertex.uv.x *= static_cast<float>(std::min(fullTurn * std::max(look.strandRadius, hoop.netLineWidth / 4) /
                                                           (stripLengthRatio * hoop.netDepth),
                                                       1.0));
        }
    }
    return look;
}

} // namespace hoophole
