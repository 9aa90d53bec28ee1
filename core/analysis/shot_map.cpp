#include "core/analysis/shot_map.h"

#include "core/mesh/rounding.h"
#include "core/parallel.h"

#include <algorithm>
#include <bit>
#include <numeric>

HOOPHOLE_TEXT_CONTEXT(Shots)

namespace hoophole {
namespace {

constexpr int coarsestStride = 8;
constexpr std::size_t mostDrafts = 16;
constexpr std::size_t smallestBatch = 150;

/// The side of the block that a cell stands for until finer ones are played.
int strideOf(const ShotMap::Cell& cell) {
    return 1 << std::countr_zero(static_cast<unsigned>(cell.x | cell.y | coarsestStride));
}

void fillBlock(ShotMap& map, const ShotMap::Cell& first) {
    const ShotMap::Cell end = glm::min(first + strideOf(first), {map.angles.count, map.speeds.count});
    for (int angle = first.x; angle < end.x; ++angle) {
        for (int speed = first.y; speed < end.y; ++speed) {
            map.outcomes[map.indexOf({angle, speed})] = map.at(first);
        }
    }
}

Result<> checkSweep(const Sweep& sweep, const Range& range, const char* key) {
    const auto holds = [&](double value) { return value >= range.min && value <= range.max; };
    if (sweep.count < 1 || sweep.count > Sweep::mostValues) {
        return atKey(fail("the count must be from 1 to {0}", Sweep::mostValues).value(), key);
    }
    if (!holds(sweep.from) || !holds(sweep.to)) {
        return atKey(fail("both ends must be from {0} to {1}", range.min, range.max).value(), key);
    }
    return {};
}

/// For each value of the sweep from the returned index on, the chance that an aim at `index` lands in its cell.
std::pair<int, std::vector<double>> spreadOf(const Sweep& sweep, int index, double deviation) {
    const double cells = deviation / std::max(std::abs(sweep.step()), 1e-9) + 1e-9;
    const int reach = static_cast<int>(std::min<double>(4 * cells + 1, sweep.count));
    const auto below = [&](double edge) { return std::erf((edge - index) / cells / std::numbers::sqrt2) / 2; };
    const int first = std::max(index - reach, 0);
    std::vector<double> chances;
    for (int other = first; other <= std::min(index + reach, sweep.count - 1); ++other) {
        chances.push_back(sweep.step() == 0 ? (other == index ? 1 : 0) : below(other + 0.5) - below(other - 0.5));
    }
    return {first, chances};
}

/// Averages the values along one axis of the map, by the shooter's error on it.
std::vector<double> blurred(const std::vector<double>& values, const ShotMap& map, int axis,
                            const ShooterError& error) {
    const Sweep& along = axis == 0 ? map.angles : map.speeds;
    std::vector<double> result(values.size());
    for (int aim = 0; aim < along.count; ++aim) {
        const auto [first, chances] =
            spreadOf(along, aim, axis == 0 ? error.degrees : error.shareOfSpeed * along.at(aim));
        for (int across = 0; across < (axis == 0 ? map.speeds : map.angles).count; ++across) {
            ShotMap::Cell cell(across);
            cell[axis] = aim;
            double& sum = result[map.indexOf(cell)];
            cell[axis] = first;
            for (const double chance : chances) {
                sum += chance * values[map.indexOf(cell)];
                ++cell[axis];
            }
        }
    }
    return result;
}

} // namespace

double Sweep::at(int index) const {
    return rounded(from + step() * index, 1e-9);
}

std::size_t ShotMap::indexOf(const Cell& cell) const {
    const int index = cell.x * speeds.count + cell.y;
    return static_cast<std::size_t>(index);
}

ShotMap::Cell ShotMap::cellOf(std::size_t index) const {
    return {static_cast<int>(index) / speeds.count, static_cast<int>(index) % speeds.count};
}

Vec3 ShotMap::velocityOf(const Cell& cell) const {
    const Vec2 slope = directionAt(glm::radians(angles.at(cell.x)));
    const Vec3 velocity = atHeight(heading * slope.x, slope.y) * speeds.at(cell.y);
    return rounded(velocity, 1e-6) + 0.0; // Short enough to read in the panel and the file.
}

double ShotMap::shareMade() const {
    return static_cast<double>(std::ranges::count_if(outcomes, isMade)) / static_cast<double>(outcomes.size());
}

std::vector<double> chancesOf(const ShotMap& map, const ShooterError& error) {
    std::vector<double> made;
    std::ranges::transform(map.outcomes, std::back_inserter(made), isMade);
    return blurred(blurred(made, map, 0, error), map, 1, error);
}

std::optional<ForgivingShot> mostForgivingShot(const ShotMap& map, const ShooterError& error) {
    const std::vector<double> chances = chancesOf(map, error);
    std::optional<ForgivingShot> best;
    for (std::size_t index = 0; index < chances.size(); ++index) {
        if (isMade(map.outcomes[index]) && (!best || chances[index] > best->chance)) {
            best = {map.cellOf(index), chances[index]};
        }
    }
    return best;
}

std::pair<Range, Range> usualShots(const Stage& stage, ObjectId ball, ObjectId hoop) {
    const Vec3 way = stage.start.find(hoop)->pose.position - stage.start.find(ball)->pose.position;
    // In a vacuum the slowest throw that arrives halves the angle between the straight line and the upright.
    const double middle = rounded(45 + glm::degrees(angleOf(glm::length(plan(way)), way.y)) / 2, 5);
    const double slowest = std::max(std::sqrt(stage.world.gravity * (way.y + glm::length(way))), 1.0);
    const auto speed = [&](double share) { return std::min(rounded(slowest * share, 0.1), fastestThrow); };
    return {{middle - 20, std::min(middle + 20, 90.0)}, {speed(0.95), speed(1.3)}};
}

Result<ShotMap> mapShots(const Stage& stage, const ShotMapJob& job, const Progress& progress) {
    const ObjectState* ball = stage.start.find(job.ball);
    const ObjectState* hoop = stage.start.find(job.hoop);
    if (ball == nullptr || hoop == nullptr || !ball->body().ball || !hoop->body().goal) {
        return fail("a shot needs a ball and a hoop in the scene");
    }
    if (const Result<> valid = checkSweep(job.angles, launchAngles, "angles").and_then([&] {
            return checkSweep(job.speeds, launchSpeeds, "speeds");
        });
        !valid) {
        return Failure(valid.error());
    }
    const Vec2 toBoard = directionOr(plan(hoop->pose.orientation * Vec3(0, 0, -1)), Vec2(0, -1));
    ShotMap map{job.angles, job.speeds, directionOr(plan(hoop->pose.position - ball->pose.position), toBoard)};
    map.outcomes.resize(map.indexOf({map.angles.count, 0}), Outcome::Miss);
    std::vector<std::size_t> order(map.outcomes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return strideOf(map.cellOf(index)); });

    const ShotRange range(stage, job.ball, job.hoop);
    const auto shareOf = [&](std::size_t played) {
        return static_cast<double>(played) / static_cast<double>(order.size());
    };
    std::vector<Outcome> played;
    for (std::size_t first = 0; first < order.size(); first += played.size()) {
        // The first batches are small, so that a draft shows at once.
        played.resize(
            std::min(order.size() - first, std::max(smallestBatch, std::min(first, order.size() / mostDrafts))));
        const auto play = [&](std::size_t shot) {
            played[shot] = range.play(map.velocityOf(map.cellOf(order[first + shot])));
        };
        if (const Result<> done = runInParallel(
                played.size(), play, progress.part(shareOf(first), shareOf(first + played.size())), job.threads);
            !done) {
            return Failure(done.error());
        }
        for (std::size_t shot = 0; shot < played.size(); ++shot) {
            map.outcomes[order[first + shot]] = played[shot];
            fillBlock(map, map.cellOf(order[first + shot]));
        }
        if (job.onDraft) {
            job.onDraft(map);
        }
    }
    return map;
}

} // namespace hoophole
