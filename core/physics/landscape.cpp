#include "core/physics/landscape.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr int sidesOfAFloor = 4;

/// Adds the solid points where two brinks meet. `first` is a side if either is.
void addCorners(Ground& ground, const Brink& first, const Brink& second) {
    for (const Vec2& point : first.meetings(second)) {
        if (std::isfinite(point.x) && ground.isSolid(point)) {
            ground.corners.push_back({point, (first.velocity + second.velocity) / 2.0});
        }
    }
}

void cutCircles(Ground& ground, const std::vector<Pit>& pits) {
    for (const Pit& pit : pits) {
        if (pit.hole.cuts(pit.pose.position.y, ground.height)) {
            ground.brinks.push_back(pit.brink());
        }
    }
    for (std::size_t second = 0; second < ground.brinks.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            addCorners(ground, ground.brinks[first], ground.brinks[second]);
        }
    }
}

void addSeams(Terrain& terrain, const Pit& first, const Pit& second) {
    const double top = std::min(first.pose.position.y - first.hole.wallHoldDepth(),
                                second.pose.position.y - second.hole.wallHoldDepth());
    const double bottom = std::max(first.pose.position.y - first.hole.wallBottomDepth(),
                                   second.pose.position.y - second.hole.wallBottomDepth());
    for (const Vec2& point : first.brink().meetings(second.brink())) {
        if (top > bottom && std::isfinite(point.x) && terrain.pitHolding(atHeight(point, top)) == nullptr) {
            terrain.seams.push_back({{point, (first.velocity + second.velocity) / 2.0}, top, bottom});
        }
    }
}

bool isStale(std::span<const Circle> carved, std::span<const Circle> now, const CellCarving& carving) {
    const auto isWithin = [](double change, double threshold) { return change == 0 || change < threshold; };
    return !std::ranges::equal(carved, now, [&](const Circle& a, const Circle& b) {
        return isWithin(glm::distance(a.centre, b.centre), carving.moveThreshold) &&
               isWithin(std::abs(a.radius - b.radius), carving.radiusThreshold);
    });
}

} // namespace

void Landscape::setGrounds(const Frame& frame) {
    std::vector<Plot> plots;
    for (const ObjectState& object : frame.sceneObjects()) {
        if (const std::optional<Floor>& floor = object.model->floor) {
            Plot& plot = plots.emplace_back(Plot{object.id, object.pose * Pose{atHeight(floor->centre, 0)}, *floor});
            const auto old = std::ranges::find(m_plots, object.id, &Plot::id);
            if (old != m_plots.end() && old->pose == plot.pose && old->floor.size == floor->size &&
                old->floor.cells == floor->cells) {
                plot.cells = old->cells;
                plot.carved = old->carved;
            }
        }
    }
    std::ranges::stable_sort(plots, {}, [](const Plot& plot) { return plot.floor.area(); });
    m_plots = std::move(plots);
}

void Landscape::carveCells(std::span<const Pit> pits) {
    for (Plot& plot : m_plots) {
        if (const std::optional<CellCarving>& carving = plot.floor.cells) {
            std::vector<Circle> openings;
            for (const Pit& pit : pits) {
                if (pit.hole.cuts(pit.pose.position.y, plot.pose.position.y)) {
                    openings.push_back({pit.centre(), pit.radius});
                }
            }
            if (!plot.cells || isStale(plot.carved, openings, *carving)) {
                plot.cells = std::make_shared<const CellGrid>(plot.pose, plot.floor.size.x, *carving, openings);
                plot.carved = std::move(openings);
            }
        }
    }
}

Terrain Landscape::terrainWith(std::vector<Pit> pits) const {
    Terrain terrain{.pits = std::move(pits)};
    for (const Plot& plot : m_plots) {
        Ground& ground = terrain.grounds.emplace_back(
            Ground{.id = plot.id, .height = plot.pose.position.y, .surface = plot.floor.surface, .cells = plot.cells});
        Vec2 outward = plan(plot.pose.orientation * Vec3(1, 0, 0));
        for (int side = 0; side < sidesOfAFloor; ++side, outward = turnedLeft(outward)) {
            ground.brinks.push_back({plan(plot.pose.position) + outward * (plot.floor.size[side % 2] / 2), outward});
        }
        if (!plot.cells) {
            cutCircles(ground, terrain.pits);
        }
    }
    for (std::size_t second = 0; second < terrain.pits.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            addSeams(terrain, terrain.pits[first], terrain.pits[second]);
        }
    }
    return terrain;
}

} // namespace hoophole
