#include "cli/console.h"
#include "core/analysis/rule_check.h"
#include "core/analysis/shots.h"
#include "core/params/spelling.h"
#include "exporters/reports/instrument_reports.h"
#include "exporters/reports/report_files.h"
#include "files/picture_files.h"
#include "platform/application.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(CommandLine)

namespace hoophole::cli {
namespace {

constexpr int usualCells = 100;

/// The object, or the array's copy, that has this name and this component. `worldId` for no name.
template <class Component>
Result<ObjectId> objectNamed(const Stage& stage, const std::string& name, std::optional<Component> BodyDef::* component,
                             std::string_view kind) {
    if (name.empty()) {
        return worldId;
    }
    const std::span objects = stage.start.sceneObjects();
    std::vector<std::string_view> names;
    std::ranges::transform(objects, std::back_inserter(names), &ObjectState::name);
    return findWord(name, names).and_then([&](std::size_t index) -> Result<ObjectId> {
        if (!(objects[index].body().*component)) {
            return inObject(fail("is not a {0}", kind).value(), name);
        }
        return objects[index].id;
    });
}

QStringList outputsOf(const Arguments& arguments) {
    return arguments.output.empty() ? QStringList() : QStringList(QString::fromStdString(arguments.output));
}

Result<ShotMapJob> shotMapJob(const Stage& stage, const Arguments& arguments) {
    const Result<ObjectId> ball = objectNamed(stage, arguments.ball, &BodyDef::ball, "ball");
    const Result<ObjectId> hoop = objectNamed(stage, arguments.hoop, &BodyDef::goal, "hoop");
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
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {}); // It would miss a desktop.
    const std::unique_ptr<QCoreApplication> application = startWindowlessQt(Fonts::Needed);
    return (checkPictureName(path) ? Result<>() : keepUsersFile(path)).and_then([&] { return saveShotMap(map, path); });
}

} // namespace

Result<Report> reportRules(const Arguments& arguments) {
    return findRulebook(arguments.name).and_then([&](const Rulebook* book) {
        return readStage(arguments).map([&](const Stage& stage) {
            const std::vector<RuleCheck> checks = checkRules(stage.start, *book);
            return Report{arguments.json ? formatJson(rulesJson(checks, stage.start, *book))
                                         : rulesText(checks, stage.start, *book),
                          std::ranges::all_of(checks, &RuleCheck::ok)};
        });
    });
}

Result<Report> reportShotMap(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    return (path.isEmpty() ? Result<>() : checkShotMapName(path))
        .and_then([&] { return readStage(arguments, outputsOf(arguments)); })
        .and_then([&](const Stage& stage) {
            return shotMapJob(stage, arguments).and_then([&](const ShotMapJob& job) {
                return mapShots(stage, job, progressOnStandardError());
            });
        })
        .and_then([&](const ShotMap& map) {
            return (path.isEmpty() ? Result<>() : saveWithFonts(map, path)).map([&] {
                return Report{arguments.json
                                  ? formatJson(shotMapJson(map))
                                  : shotMapText(map) + (path.isEmpty() ? "" : "Wrote " + arguments.output + '\n')};
            });
        });
}

Result<Report> reportFit(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    return (path.isEmpty() ? Result<>() : checkHoleFitName(path))
        .and_then([&] { return readStage(arguments, outputsOf(arguments)); })
        .and_then([&](const Stage& stage) {
            return objectNamed(stage, arguments.hole, &BodyDef::hole, "hole").and_then([&](ObjectId hole) {
                return fitHoles(stage, hole, progressOnStandardError());
            });
        })
        .and_then([&](const HoleFit& fit) {
            return (path.isEmpty() ? Result<>() : keepUsersFile(path).and_then([&] { return saveHoleFit(fit, path); }))
                .map([&] { return Report{arguments.json ? formatJson(fitJson(fit)) : fitText(fit)}; });
        });
}

} // namespace hoophole::cli
