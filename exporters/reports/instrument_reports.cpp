#include "exporters/reports/instrument_reports.h"

#include "files/scene/param_json.h"

#include <algorithm>

namespace hoophole {

Json rulesJson(std::span<const RuleCheck> checks, const Frame& start, const Rulebook& book) {
    Json listed = Json::array();
    for (const RuleCheck& check : checks) {
        listed.push_back({{"object", start.find(check.object)->name},
                          {"rule", check.rule},
                          {"measured", check.measured},
                          {"min", check.allowed.min},
                          {"max", check.allowed.max},
                          {"ok", check.ok()},
                          {"unit", symbolOf(check.unit)},
                          {"label", check.label.text()}});
    }
    return {{"rulebook", book.key.english}, {"checks", listed}};
}

std::string rulesText(std::span<const RuleCheck> checks, const Frame& start, const Rulebook& book) {
    std::string text;
    for (const RuleCheck& check : checks) {
        const double scale = check.unit == Unit::None ? 1 : 1000;
        const char* unit = check.unit == Unit::Metres ? "mm" : "g";
        text += fmt::format("{:4}  {:32} {:>8.6g} {:2}  ({:.6g} to {:.6g})\n", check.ok() ? "ok" : "FAIL",
                            start.find(check.object)->name + ": " + check.label.text(), scale * check.measured,
                            check.unit == Unit::None ? "" : unit, scale * check.allowed.min, scale * check.allowed.max);
    }
    return text + fmt::format("{} of {} {} rules are met\n", std::ranges::count_if(checks, &RuleCheck::ok),
                              checks.size(), book.label.english);
}

Json shotMapJson(const ShotMap& map) {
    const auto shotAt = [&](const ShotMap::Cell& cell) {
        return Json{{"angle", map.angles.at(cell.x)},
                    {"speed", map.speeds.at(cell.y)},
                    {"made", isMade(map.at(cell))},
                    {"outcome", nameOf(map.at(cell))}};
    };
    Json report{{"shots", Json::array()}, {"shareMade", map.shareMade()}, {"mostForgiving", nullptr}};
    if (const std::optional<ForgivingShot> best = mostForgivingShot(map)) {
        report["mostForgiving"] = shotAt(best->cell);
        report["mostForgiving"].update({{"chance", best->chance}, {"velocity", toJson(map.velocityOf(best->cell))}});
    }
    for (std::size_t index = 0; index < map.outcomes.size(); ++index) {
        report["shots"].push_back(shotAt(map.cellOf(index)));
    }
    return report;
}

std::string shotMapText(const ShotMap& map) {
    std::string text = fmt::format("Made: {:.1f}% of {} shots\n", 100 * map.shareMade(), map.outcomes.size());
    if (const std::optional<ForgivingShot> best = mostForgivingShot(map)) {
        text += fmt::format("Most forgiving: {:.1f}° at {:.2f} m/s, which goes in {:.0f}% of the time\n",
                            map.angles.at(best->cell.x), map.speeds.at(best->cell.y), 100 * best->chance);
    }
    return text;
}

Json fitJson(const HoleFit& fit) {
    const auto orNull = [](const std::optional<double>& number) { return number ? Json(*number) : Json(); };
    Json report{
        {"hole", fit.hole.empty() ? Json() : Json(fit.hole)}, {"props", Json::array()}, {"holes", Json::array()}};
    for (const PropFit& kind : fit.props) {
        report["props"].push_back({{"name", kind.name},
                                   {"tier", kind.tier.english},
                                   {"count", kind.count},
                                   {"size", toJson(kind.size())},
                                   {"mass", kind.body.mass},
                                   {"radius", orNull(kind.radius)},
                                   {"drivenRadius", orNull(kind.drivenRadius)},
                                   {"speed", orNull(kind.speed)},
                                   {"speedRadius", orNull(kind.speedRadius)}});
    }
    for (const Clearing& hole : fit.clearings) {
        report["holes"].push_back({{"name", hole.hole},
                                   {"grows", hole.grows},
                                   {"clears", hole.left == 0},
                                   {"radius", hole.radius},
                                   {"swallowed", hole.swallowed},
                                   {"left", hole.left},
                                   {"blockedBy", hole.blocker ? Json(fit.props[*hole.blocker].name) : Json()}});
    }
    return report;
}

std::string fitText(const HoleFit& fit) {
    const auto shown = [](const std::optional<double>& number, const char* unit) {
        return number ? fmt::format("{:.3g} {}", *number, unit) : "-";
    };
    constexpr auto row = "{:16} {:9} {:>6}  {:>12}  {:>8}  {:>13}  {:>9}\n";
    std::string text =
        fmt::format(row, "Prop", "Tier", "Count", "Least radius", "Driven", "Highest speed", "At radius");
    for (const PropFit& kind : fit.props) {
        text += fmt::format(row, kind.name, kind.tier.english, kind.count, shown(kind.radius, "m"),
                            shown(kind.drivenRadius, "m"), shown(kind.speed, "m/s"), shown(kind.speedRadius, "m"));
    }
    for (const Clearing& hole : fit.clearings) {
        text += describe(hole, fit).text() + '\n';
    }
    return text;
}

} // namespace hoophole
