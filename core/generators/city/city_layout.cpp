#include "core/generators/city/city_layout.h"

#include "core/generators/city/tile_map.h"
#include "core/sim/math/random.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace hoophole {
namespace {

constexpr Millimetres lotWidth = 5200;
constexpr Millimetres parkingGap = 800;
constexpr int triesAGroup = 12;
/// With clear lanes, one parking place in this many may be taken.
constexpr std::int64_t placesACar = 3;

Millimetres inMillimetres(double metres) {
    return std::llround(metres * 1000);
}

/// A turn about Y of twice the angle of the vector (along, across).
Quat heading(std::int64_t along, std::int64_t across) {
    const double length = std::sqrt(static_cast<double>(along * along + across * across));
    return {static_cast<double>(along) / length, 0, static_cast<double>(across) / length, 0};
}

Quat quarterTurns(std::int64_t count) {
    constexpr std::array<Spot, 4> halves{{{1, 0}, {1, 1}, {0, 1}, {1, -1}}};
    const Spot& half = halves[static_cast<std::size_t>(count)];
    return heading(half.x, half.y);
}

struct Lot {
    Spot centre;
    std::int64_t quarterTurns;
};

/// Works in millimetres from the rectangle's corner.
class Planner {
public:
    explicit Planner(const CityPlan& plan)
        : m_size(inMillimetres(plan.size.x), inMillimetres(plan.size.y)),
          m_streetWidth(inMillimetres(plan.streetWidth)), m_clearLanes(plan.clearLanes), m_map(m_size),
          m_tiles(m_map.tiles()), m_unplaced(std::min<std::int64_t>(plan.count, m_map.freeCount())),
          m_random(static_cast<std::uint64_t>(plan.seed)) {
        for (const int axis : {0, 1}) {
            for (const double line : plan.streets[static_cast<std::size_t>(axis)]) {
                m_streets[static_cast<std::size_t>(axis)].push_back(inMillimetres(line) + m_size[axis] / 2);
            }
        }
    }

    /// Frees the tiles of each prop that is in one of the areas, and takes those of the areas. Returns the indices of
    /// those props, which stay in `placements`.
    std::vector<std::size_t> evict(std::span<const Points> areas) {
        TileMap covered(m_size);
        std::ranges::for_each(areas, [&](const Points& area) { covered.cover(area); });
        std::vector<std::size_t> evicted;
        for (std::size_t index = 0; index < m_claims.size(); ++index) {
            if (covered.isFree(m_claims[index])) {
                covered.mark(m_claims[index], true);
            } else {
                evicted.push_back(index);
            }
        }
        m_map = std::move(covered);
        m_unplaced = std::min(std::ssize(evicted), m_map.freeCount());
        return evicted;
    }

    /// Each of these returns how many it could not place.
    std::int64_t placeBuildings(std::int64_t count) { return placeOn(lots(), kindOf(Tier::Building), count); }

    std::int64_t placeCars(std::int64_t count) {
        return hasStreets() ? park(kindOf(Tier::Car), count) : placeOn(lots(), kindOf(Tier::Car), count);
    }

    /// On the streets if it asks for that and they have room, and otherwise on the blocks.
    std::int64_t placeModel(const ModelPlan& model, std::size_t index, std::int64_t count) {
        const Kind kind{Tier::Small, index, glm::max(Spot(glm::ceil(model.footprint * 500.0)), Spot(1))};
        count = model.onStreet && hasStreets() ? park(kind, count) : count;
        const auto tryAt = [&](const Spot& first, std::int64_t turns) {
            const Spot span = (kind.reach(turns) * Millimetres{2} + (tile - 1)) / tile;
            const Spot centre = first * tile + span * tile / Millimetres{2};
            return !isOnStreet(centre, kind.reach(turns)) && place(kind, {centre, turns});
        };
        for (int misses = 0; count > 0 && m_unplaced > 0 && misses < 20 * triesAGroup; ++misses) {
            const Spot first{m_random.below(m_tiles.x), m_random.below(m_tiles.y)};
            if (tryAt(first, m_random.below(4))) {
                --count;
                misses = -1;
            }
        }
        for (std::int64_t at = 0; count > 0 && at < m_tiles.x * m_tiles.y; ++at) {
            count -= tryAt({at % m_tiles.x, at / m_tiles.x}, at % 4) ? 1 : 0;
        }
        return count;
    }

    /// In short rows: crates on the blocks, and cones on the streets unless those are kept clear, while there is room.
    std::int64_t scatter(Tier tier, std::int64_t count) {
        const std::int64_t span = tier == Tier::Small ? 2 : 1;
        const Spot reach(m_clearLanes ? span * tile / 2 : 0);
        count = std::min(count, m_unplaced);
        for (int misses = 0; count > 0 && misses < 4 * triesAGroup; ++misses) {
            Spot at{m_random.below(m_tiles.x), m_random.below(m_tiles.y)};
            const Spot stride = m_random.below(2) == 0 ? Spot(2, 0) : Spot(0, 2);
            const bool choosy = misses < triesAGroup || m_clearLanes;
            for (std::int64_t left = 1 + m_random.below(5); left > 0 && count > 0; --left, at += stride) {
                if ((choosy &&
                     isOnStreet(at * tile + span * tile / 2, reach) != (tier == Tier::Cone && !m_clearLanes)) ||
                    !placeOnTiles(tier, at, span)) {
                    break;
                }
                --count;
                misses = -1;
            }
        }
        const auto fillGaps = [&](bool offStreets) {
            for (std::int64_t index = 0; count > 0 && index < m_tiles.x * m_tiles.y; ++index) {
                const Spot at{index % m_tiles.x, index / m_tiles.x};
                if (!(offStreets && isOnStreet(at * tile + span * tile / 2, reach)) && placeOnTiles(tier, at, span)) {
                    --count;
                }
            }
        };
        if (m_clearLanes) {
            fillGaps(true);
        }
        fillGaps(false);
        return count;
    }

    std::vector<Placement> placements;

private:
    /// A prop that is placed square to the streets.
    struct Kind {
        Tier tier;
        std::optional<std::size_t> model;
        Spot half;

        [[nodiscard]] Spot reach(std::int64_t quarterTurns) const {
            return quarterTurns % 2 == 0 ? half : Spot(half.y, half.x);
        }
    };

    static Kind kindOf(Tier tier) {
        return {tier, std::nullopt, {inMillimetres(sizeOf(tier).x / 2), inMillimetres(sizeOf(tier).z / 2)}};
    }

    [[nodiscard]] bool hasStreets() const { return !m_streets[0].empty() || !m_streets[1].empty(); }

    /// The middles of as many equal stretches of at least `pitch` as fit between each street and the next.
    [[nodiscard]] std::vector<Millimetres> alongBlocks(int axis, Millimetres pitch) const {
        const std::vector<Millimetres>& streets = m_streets[static_cast<std::size_t>(axis)];
        std::vector<Millimetres> middles;
        for (std::size_t block = 0; block <= streets.size(); ++block) {
            const Millimetres from = block == 0 ? 0 : streets[block - 1] + m_streetWidth / 2;
            const Millimetres to = block == streets.size() ? m_size[axis] : streets[block] - m_streetWidth / 2;
            const std::int64_t count = (to - from) / pitch;
            for (std::int64_t index = 0; index < count; ++index) {
                middles.push_back(from + (to - from) * (2 * index + 1) / (2 * count));
            }
        }
        return middles;
    }

    [[nodiscard]] std::vector<Lot> lots() {
        std::vector<Lot> sites;
        const std::vector<Millimetres> alongX = alongBlocks(0, lotWidth);
        for (const Millimetres z : alongBlocks(1, lotWidth)) {
            for (const Millimetres x : alongX) {
                sites.push_back({{x, z}, m_random.below(4)});
            }
        }
        return sites;
    }

    /// Cars keep to the right, or to the middle of a street that is too narrow for two. With clear lanes they use one
    /// side of each street.
    [[nodiscard]] std::vector<Lot> parkingPlaces(const Kind& kind) const {
        const Millimetres lane = m_streetWidth > 4 * kind.half.x ? m_streetWidth / 4 : 0;
        const Millimetres length = 2 * kind.half.y + parkingGap;
        const std::array alongs{alongBlocks(1, length), alongBlocks(0, length)};
        std::vector<Lot> sites;
        for (std::size_t along = 0; along < std::max(alongs[0].size(), alongs[1].size()); ++along) {
            for (std::size_t street = 0; street < std::max(m_streets[0].size(), m_streets[1].size()); ++street) {
                for (std::int64_t turns = 0; turns < (m_clearLanes ? 2 : 4); ++turns) {
                    const auto axis = static_cast<std::size_t>(turns % 2);
                    if (along < alongs[axis].size() && street < m_streets[axis].size()) {
                        const Spot spot(m_streets[axis][street] + (turns % 3 == 0 ? -lane : lane), alongs[axis][along]);
                        sites.push_back({axis == 0 ? spot : Spot(spot.y, spot.x), turns});
                    }
                }
            }
        }
        return sites;
    }

    std::int64_t park(const Kind& kind, std::int64_t count) {
        std::vector<Lot> places = parkingPlaces(kind);
        const std::int64_t wanted = m_clearLanes ? std::min(count, std::ssize(places) / placesACar + 1) : count;
        return count - wanted + placeOn(std::move(places), kind, wanted);
    }

    [[nodiscard]] bool isOnStreet(const Spot& centre, const Spot& reach) const {
        return std::ranges::any_of(std::array{0, 1}, [&](int axis) {
            return std::ranges::any_of(m_streets[static_cast<std::size_t>(axis)], [&](Millimetres street) {
                return 2 * (std::abs(centre[axis] - street) - reach[axis]) < m_streetWidth;
            });
        });
    }

    bool place(const Kind& kind, const Lot& site) {
        const Spot reach = kind.reach(site.quarterTurns);
        const Spot corner = site.centre - reach;
        if (corner.x < 0 || corner.y < 0 || !take(corner / tile, (site.centre + reach + (tile - 1)) / tile)) {
            return false;
        }
        add(kind.tier, site.centre, quarterTurns(site.quarterTurns)).model = kind.model;
        return true;
    }

    std::int64_t placeOn(std::vector<Lot> sites, const Kind& kind, std::int64_t count) {
        for (; count > 0 && !sites.empty(); sites.pop_back()) {
            std::swap(sites[static_cast<std::size_t>(m_random.below(std::ssize(sites)))], sites.back());
            count -= place(kind, sites.back()) ? 1 : 0;
        }
        return count;
    }

    bool placeOnTiles(Tier tier, const Spot& first, std::int64_t span) {
        if (!take(first, first + span)) {
            return false;
        }
        add(tier, first * tile + span * tile / 2,
            tier == Tier::Cone ? quarterTurns(0) : heading(100, m_random.below(83) - 41));
        return true;
    }

    /// Claims the tiles from `first` up to `end`, if all are free and that leaves one for each prop still to come.
    bool take(const Spot& first, const Spot& end) {
        const TileBlock block{first, end};
        if (m_unplaced == 0 || m_map.freeCount() - block.area() < m_unplaced - 1 || !m_map.isFree(block)) {
            return false;
        }
        m_map.mark(m_claims.emplace_back(block), true);
        --m_unplaced;
        return true;
    }

    Placement& add(Tier tier, const Spot& centre, const Quat& orientation) {
        return placements.emplace_back(Placement{tier, Vec2(centre - m_size / Millimetres{2}) / 1000.0, orientation});
    }

    Spot m_size;
    Millimetres m_streetWidth;
    bool m_clearLanes;
    std::array<std::vector<Millimetres>, 2> m_streets;
    TileMap m_map;
    Spot m_tiles;
    std::vector<TileBlock> m_claims; // One for each placement.
    std::int64_t m_unplaced;
    Random m_random;
};

/// How many of each kind: they add up to the count.
std::vector<std::int64_t> shareOut(std::int64_t count, std::span<const double> weights) {
    const bool alike = std::ranges::all_of(weights, [](double weight) { return inMillimetres(weight) == 0; });
    std::vector<std::int64_t> counts(weights.size());
    std::ranges::transform(weights, counts.begin(), [&](double weight) { return alike ? 1 : inMillimetres(weight); });
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const std::int64_t total = counts.empty() ? 0 : counts.back();
    for (std::int64_t& upToHere : counts) {
        upToHere = (count * upToHere + total / 2) / total;
    }
    std::adjacent_difference(counts.begin(), counts.end(), counts.begin());
    return counts;
}

/// How many to place of each kind.
struct Quota {
    std::vector<std::int64_t> tiers;
    std::vector<std::int64_t> models;
};

/// The large first, since the small fit between them.
void fill(Planner& planner, const CityPlan& plan, const Quota& quota) {
    const auto countOf = [&](Tier tier) { return quota.tiers[static_cast<std::size_t>(tier)]; };
    std::int64_t left = planner.placeBuildings(countOf(Tier::Building));
    left += planner.placeCars(countOf(Tier::Car));
    std::vector<std::size_t> largestFirst(plan.models.size());
    std::iota(largestFirst.begin(), largestFirst.end(), 0);
    std::ranges::stable_sort(largestFirst, std::greater(), [&](std::size_t index) {
        return plan.models[index].footprint.x * plan.models[index].footprint.y;
    });
    for (const std::size_t index : largestFirst) {
        planner.placeModel(plan.models[index], index, quota.models[index]);
    }
    left = planner.scatter(Tier::Small, countOf(Tier::Small) + left);
    planner.scatter(Tier::Cone, countOf(Tier::Cone));
    planner.scatter(Tier::Tiny, countOf(Tier::Tiny) + left);
}

/// Finds other places for the props that are in clear areas. The rest keep their places and their numbers.
void clearAreas(Planner& planner, const CityPlan& plan) {
    std::vector<Placement>& placements = planner.placements;
    const std::size_t count = placements.size();
    const std::vector<std::size_t> evicted = planner.evict(plan.clearAreas);
    Quota quota{std::vector<std::int64_t>(plan.weights.size()), std::vector<std::int64_t>(plan.models.size())};
    for (const std::size_t index : evicted) {
        const Placement& place = placements[index];
        ++(place.model ? quota.models[*place.model] : quota.tiers[static_cast<std::size_t>(place.tier)]);
    }
    fill(planner, plan, quota);
    const std::size_t moved = placements.size() - count;
    for (std::size_t index = 0; index < moved; ++index) {
        placements[evicted[index]] = placements[count + index];
    }
    std::vector<Placement> kept;
    for (std::size_t index = 0; index < count; ++index) {
        if (!std::binary_search(evicted.begin() + static_cast<std::ptrdiff_t>(moved), evicted.end(), index)) {
            kept.push_back(placements[index]);
        }
    }
    placements = std::move(kept);
}

} // namespace

std::vector<Placement> layOutCity(const CityPlan& plan) {
    const std::int64_t own = plan.models.empty() ? 0 : std::llround(plan.count * plan.modelShare);
    std::vector<double> weights;
    std::ranges::transform(plan.models, std::back_inserter(weights), &ModelPlan::weight);
    Planner planner(plan);
    fill(planner, plan, {shareOut(plan.count - own, plan.weights), shareOut(own, weights)});
    if (!plan.clearAreas.empty()) {
        clearAreas(planner, plan);
    }
    return std::move(planner.placements);
}

} // namespace hoophole
