#include "core/generators/city/city_layout.h"

#include "core/sim/math/random.h"

#include <algorithm>
#include <numeric>

namespace hoophole {
namespace {

using Millimetres = std::int64_t;
using Spot = glm::vec<2, std::int64_t>;

/// A cone fits one tile, as does a tiny crate at any heading. A small crate fits two by two.
constexpr Millimetres tile = 500;
constexpr Millimetres lotWidth = 5200;
constexpr Millimetres parkingLength = 4600;
constexpr int triesAGroup = 12;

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

struct Site {
    Spot centre;
    std::int64_t quarterTurns;
};

/// Works in millimetres from the square's corner.
class Planner {
public:
    explicit Planner(const CityPlan& plan)
        : m_size(inMillimetres(plan.streets.size)), m_streetWidth(inMillimetres(plan.streets.width)),
          m_tiles(m_size / tile), m_taken(static_cast<std::size_t>(m_tiles * m_tiles)), m_freeTiles(m_tiles * m_tiles),
          m_unplaced(std::min<std::int64_t>(plan.count, m_freeTiles)), m_random(static_cast<std::uint64_t>(plan.seed)) {
        for (const double line : plan.streets.centreLines()) {
            m_streets.push_back(inMillimetres(line) + m_size / 2);
        }
    }

    /// Each of these returns how many it could not place.
    std::int64_t placeBuildings(std::int64_t count) { return placeOn(lots(), Tier::Building, count); }
    std::int64_t placeCars(std::int64_t count) {
        return placeOn(m_streets.empty() ? lots() : parkingPlaces(), Tier::Car, count);
    }

    /// In short rows: cones on the streets and crates on the blocks, while there is room there.
    std::int64_t scatter(Tier tier, std::int64_t count) {
        const std::int64_t span = tier == Tier::Small ? 2 : 1;
        count = std::min(count, m_unplaced);
        for (int misses = 0; count > 0 && misses < 4 * triesAGroup; ++misses) {
            Spot at{m_random.below(m_tiles), m_random.below(m_tiles)};
            const Spot stride = m_random.below(2) == 0 ? Spot(2, 0) : Spot(0, 2);
            const bool choosy = misses < triesAGroup;
            for (std::int64_t left = 1 + m_random.below(5); left > 0 && count > 0; --left, at += stride) {
                if ((choosy && isOnStreet(at * tile + span * tile / 2) != (tier == Tier::Cone)) ||
                    !placeOnTiles(tier, at, span)) {
                    break;
                }
                --count;
                misses = -1;
            }
        }
        for (std::int64_t index = 0; count > 0 && index < m_tiles * m_tiles; ++index) {
            count -= placeOnTiles(tier, {index % m_tiles, index / m_tiles}, span) ? 1 : 0;
        }
        return count;
    }

    std::vector<Placement> placements;

private:
    /// The middles of as many equal stretches of at least `pitch` as fit between each street and the next.
    [[nodiscard]] std::vector<Millimetres> alongBlocks(Millimetres pitch) const {
        std::vector<Millimetres> middles;
        for (std::size_t block = 0; block <= m_streets.size(); ++block) {
            const Millimetres from = block == 0 ? 0 : m_streets[block - 1] + m_streetWidth / 2;
            const Millimetres to = block == m_streets.size() ? m_size : m_streets[block] - m_streetWidth / 2;
            const std::int64_t count = (to - from) / pitch;
            for (std::int64_t index = 0; index < count; ++index) {
                middles.push_back(from + (to - from) * (2 * index + 1) / (2 * count));
            }
        }
        return middles;
    }

    [[nodiscard]] std::vector<Site> lots() {
        std::vector<Site> sites;
        const std::vector<Millimetres> middles = alongBlocks(lotWidth);
        for (const Millimetres z : middles) {
            for (const Millimetres x : middles) {
                sites.push_back({{x, z}, m_random.below(4)});
            }
        }
        return sites;
    }

    /// Cars keep to the right, or to the middle of a street that is too narrow for two.
    [[nodiscard]] std::vector<Site> parkingPlaces() const {
        const Millimetres carWidth = inMillimetres(sizeOf(Tier::Car).x);
        const Millimetres lane = m_streetWidth > 2 * carWidth ? m_streetWidth / 4 : 0;
        std::vector<Site> sites;
        for (const Millimetres along : alongBlocks(parkingLength)) {
            for (const Millimetres street : m_streets) {
                sites.insert(sites.end(), {{{street - lane, along}, 0},
                                           {{along, street + lane}, 1},
                                           {{street + lane, along}, 2},
                                           {{along, street - lane}, 3}});
            }
        }
        return sites;
    }

    [[nodiscard]] bool isOnStreet(const Spot& spot) const {
        return std::ranges::any_of(m_streets, [&](Millimetres street) {
            return 2 * std::min(std::abs(spot.x - street), std::abs(spot.y - street)) < m_streetWidth;
        });
    }

    std::int64_t placeOn(std::vector<Site> sites, Tier tier, std::int64_t count) {
        const Spot half(inMillimetres(sizeOf(tier).x / 2), inMillimetres(sizeOf(tier).z / 2));
        while (count > 0 && !sites.empty()) {
            std::swap(sites[static_cast<std::size_t>(m_random.below(std::ssize(sites)))], sites.back());
            const Site site = sites.back();
            sites.pop_back();
            const Spot reach = site.quarterTurns % 2 == 0 ? half : Spot(half.y, half.x);
            const Spot corner = site.centre - reach;
            if (corner.x >= 0 && corner.y >= 0 && take(corner / tile, (site.centre + reach + (tile - 1)) / tile)) {
                add(tier, site.centre, quarterTurns(site.quarterTurns));
                --count;
            }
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
        const Spot span = end - first;
        const std::int64_t area = span.x * span.y;
        if (m_unplaced == 0 || end.x > m_tiles || end.y > m_tiles || m_freeTiles - area < m_unplaced - 1) {
            return false;
        }
        const auto flagOf = [&](std::int64_t index) {
            return m_taken[static_cast<std::size_t>((first.y + index / span.x) * m_tiles + first.x + index % span.x)];
        };
        for (std::int64_t index = 0; index < area; ++index) {
            if (flagOf(index)) {
                return false;
            }
        }
        for (std::int64_t index = 0; index < area; ++index) {
            flagOf(index) = true;
        }
        m_freeTiles -= area;
        --m_unplaced;
        return true;
    }

    void add(Tier tier, const Spot& centre, const Quat& orientation) {
        placements.push_back({tier, Vec2(centre - m_size / 2) / 1000.0, orientation});
    }

    Millimetres m_size;
    Millimetres m_streetWidth;
    std::vector<Millimetres> m_streets;
    std::int64_t m_tiles; // Along a side.
    std::vector<bool> m_taken;
    std::int64_t m_freeTiles;
    std::int64_t m_unplaced;
    Random m_random;
};

/// How many of each tier: they add up to the count.
std::array<std::int64_t, 5> shareOut(const CityPlan& plan) {
    const bool alike = std::ranges::all_of(plan.weights, [](double weight) { return inMillimetres(weight) == 0; });
    std::array<std::int64_t, 5> counts{};
    std::ranges::transform(plan.weights, counts.begin(),
                           [&](double weight) { return alike ? 1 : inMillimetres(weight); });
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const std::int64_t total = counts.back();
    for (std::int64_t& upToHere : counts) {
        upToHere = (plan.count * upToHere + total / 2) / total;
    }
    std::adjacent_difference(counts.begin(), counts.end(), counts.begin());
    return counts;
}

} // namespace

std::vector<Placement> layOutCity(const CityPlan& plan) {
    const auto [cones, tiny, small, cars, buildings] = shareOut(plan);
    Planner planner(plan);
    std::int64_t left = planner.placeBuildings(buildings);
    left += planner.placeCars(cars);
    left = planner.scatter(Tier::Small, small + left);
    planner.scatter(Tier::Cone, cones);
    planner.scatter(Tier::Tiny, tiny + left);
    return std::move(planner.placements);
}

} // namespace hoophole
