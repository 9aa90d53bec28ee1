#include "core/analysis/rule_check.h"
#include "core/analysis/shots.h"
#include "editor/cli/console.h"
#include "exporters/param_json.h"
#include "exporters/reports/report_files.h"

#include <QGuiApplication>

#include <algorithm>
#include <clocale>

namespace hoophole::cli {
namespace {

constexpr int usualCells = 100;

/// `worldId` for no name.
Result<ObjectId> objectNamed(const Scene& scene, const std::string& name, std::string_view type) {
    if (name.empty()) {
        return worldId;
    }
    return scene.idOf(name).and_then([&](ObjectId id) -> Result<ObjectId> {
        if (id == worldId || scene.find(id)->type->key != type) {
            return inObject(fail("is not a {0}", type).value(), name);
        }
        return id;
    });
}

Report rulesReport(const Frame& start, const Rulebook& book, bool asJson) {
    Json listed = Json::array();
    std::string text;
    const std::vector<RuleCheck> checks = checkRules(start, book);
    for (const RuleCheck& check : checks) {
        const std::string& name = start.find(check.object)->name;
        listed.push_back({{"object", name},
                          {"rule", check.rule},
                          {"measured", check.measured},
                          {"min", check.allowed.min},
                          {"max", check.allowed.max},
                          {"ok", check.ok()},
                          {"unit", symbolOf(check.unit)},
                          {"label", check.label.text()}});
        const double scale = check.unit == Unit::None ? 1 : 1000;
        const char* unit = check.unit == Unit::Metres ? "mm" : "g";
        text += fmt::format("{:4}  {:32} {:>8.6g} {:2}  ({:.6g} to {:.6g})\n", check.ok() ? "ok" : "FAIL",
                            name + ": " + check.label.text(), scale * check.measured,
                            check.unit == Unit::None ? "" : unit, scale * check.allowed.min, scale * check.allowed.max);
    }
    const auto met = std::ranges::count_if(checks, &RuleCheck::ok);
    return {asJson ? formatJson({{"rulebook", book.key}, {"checks", listed}})
                   : text + fmt::format("{} of {} {} rules are met\n", met, checks.size(), book.label),
            met == std::ssize(checks)};
}

Result<ShotMapJob> shotMapJob(const Scene& scene, const Stage& stage, const Arguments& arguments) {
    const Result<ObjectId> ball = objectNamed(scene, arguments.ball, "ball");
    const Result<ObjectId> hoop = objectNamed(scene, arguments.hoop, "hoop");
    if (!ball || !hoop) {
        return Failure(ball ? hoop.error() : ball.error());
    }
    const Result<Shooters> nearest = chooseShooters(stage.start, *ball != worldId ? *ball : *hoop);
    if (!nearest) {
        return Failure(nearest.error());
    }
    ShotMapJob job{nearest->ball->id, *hoop != worldId ? *hoop : nearest->hoop->id};
    const auto [angles, speeds] = usualShots(stage, job.ball, job.hoop);
    job.angles = arguments.angles.value_or(Sweep{angles.min, angles.max, usualCells});
    job.speeds = arguments.speeds.value_or(Sweep{speeds.min, speeds.max, usualCells});
    return job;
}

Result<> saveWithFonts(const ShotMap& map, const QString& path) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {}); // It would miss a desktop.
    int count = 0;
    const QGuiApplication application(count, nullptr);
    std::setlocale(LC_NUMERIC, "C"); // Qt has set the user's.
    return saveShotMap(map, path);
}

Report shotMapReport(const ShotMap& map, const Arguments& arguments) {
    const std::optional<ForgivingShot> best = mostForgivingShot(map);
    Json report{{"shots", Json::array()}, {"shareMade", map.shareMade()}, {"mostForgiving", nullptr}};
    std::string text = fmt::format("Made: {:.1f}% of {} shots\n", 100 * map.shareMade(), map.outcomes.size());
    const auto shotAt = [&](const ShotMap::Cell& cell) {
        return Json{{"angle", map.angles.at(cell.x)},
                    {"speed", map.speeds.at(cell.y)},
                    {"made", isMade(map.at(cell))},
                    {"outcome", nameOf(map.at(cell))}};
    };
    if (best) {
        report["mostForgiving"] = shotAt(best->cell);
        report["mostForgiving"].update({{"chance", best->chance}, {"velocity", toJson(map.velocityOf(best->cell))}});
        text += fmt::format("Most forgiving: {:.1f}° at {:.2f} m/s, which goes in {:.0f}% of the time\n",
                            map.angles.at(best->cell.x), map.speeds.at(best->cell.y), 100 * best->chance);
    }
    for (std::size_t index = 0; arguments.json && index < map.outcomes.size(); ++index) {
        report["shots"].push_back(shotAt(map.cellOf(index)));
    }
    return {arguments.json ? formatJson(report)
                           : text + (arguments.output.empty() ? "" : "Wrote " + arguments.output + '\n')};
}

Json fitJson(const HoleFit& fit) {
    const auto orNull = [](const std::optional<double>& number) { return number ? Json(*number) : Json(); };
    Json report{
        {"hole", fit.hole.empty() ? Json() : Json(fit.hole)}, {"props", Json::array()}, {"holes", Json::array()}};
    for (const PropFit& kind : fit.props) {
        report["props"].push_back({{"name", kind.name},
                                   {"tier", kind.body.tier},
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
        text += fmt::format(row, kind.name, kind.body.tier, kind.count, shown(kind.radius, "m"),
                            shown(kind.drivenRadius, "m"), shown(kind.speed, "m/s"), shown(kind.speedRadius, "m"));
    }
    for (const Clearing& hole : fit.clearings) {
        text += describe(hole, fit).text() + '\n';
    }
    return text;
}

} // namespace

Result<Report> reportRules(const Arguments& arguments) {
    return findRulebook(arguments.name).and_then([&](const Rulebook* book) {
        return readStage(arguments).map(
            [&](const Stage& stage) { return rulesReport(stage.start, *book, arguments.json); });
    });
}

Result<Report> reportShotMap(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    return (path.isEmpty() ? Result<>() : checkShotMapName(path))
        .and_then([&] { return readScene(arguments); })
        .and_then([&](const Scene& scene) {
            return stageOf(scene, arguments).and_then([&](const Stage& stage) {
                return shotMapJob(scene, stage, arguments).and_then([&](const ShotMapJob& job) {
                    return mapShots(stage, job, progressOnStandardError());
                });
            });
        })
        .and_then([&](const ShotMap& map) {
            return (path.isEmpty() ? Result<>() : saveWithFonts(map, path)).map([&] {
                return shotMapReport(map, arguments);
            });
        });
}

Result<Report> reportFit(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    return (path.isEmpty() ? Result<>() : checkHoleFitName(path))
        .and_then([&] { return readScene(arguments); })
        .and_then([&](const Scene& scene) {
            return objectNamed(scene, arguments.hole, "hole").and_then([&](ObjectId hole) {
                return stageOf(scene, arguments).and_then([&](const Stage& stage) {
                    return fitHoles(stage, hole, progressOnStandardError());
                });
            });
        })
        .and_then([&](const HoleFit& fit) {
            return (path.isEmpty() ? Result<>() : saveHoleFit(fit, path)).map([&] {
                return Report{arguments.json ? formatJson(fitJson(fit)) : fitText(fit)};
            });
        });
}

} // namespace hoophole::cli
