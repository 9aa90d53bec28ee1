#include "exporters/reports/run_report.h"

#include "files/scene/param_json.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Reports)

namespace hoophole {
namespace {

constexpr double longestRun = 3600;
/// Counts knots, and each object as four. A trace this large takes about 1 GB to print.
constexpr double mostTracePoints = 3e6;

Json objectsOf(const Frame& frame) {
    Json::object_t objects;
    for (const ObjectState& object : frame.objects) {
        Json state{{"position", toJson(object.pose.position)},
                   {"rotation", toJson(degreesFromOrientation(object.pose.orientation))}};
        if (object.body().ball || object.body().prop) {
            state["velocity"] = toJson(object.velocity);
        }
        for (const Vec3& knot : object.knots) {
            state["knots"].push_back(toJson(knot));
        }
        if (object.body().hole) {
            state["radius"] = object.holeRadius;
            state["active"] = object.holeOpen;
            state["swallowed"] = object.tally.count;
            state["swallowedMass"] = object.tally.mass;
        }
        objects.emplace_back(object.name, std::move(state)); // Names are unique, so there is no need to search.
    }
    return objects;
}

} // namespace

std::string RunReport::json() const {
    Json report{{"time", end.time}, {"events", Json::array()}, {"objects", objectsOf(end)}};
    for (const Event& event : events) {
        Json& entry = report["events"].emplace_back(Json{{"time", event.time},
                                                         {"type", nameOf(event.type)},
                                                         {"object", start.find(event.object)->name},
                                                         {"other", start.find(event.other)->name}});
        if (event.role != Role::None) {
            entry["part"] = nameOf(event.role);
            entry["impulse"] = glm::length(event.impulse);
        }
    }
    report["level"] = {{"outcome", nameOf(end.level.outcome)}, {"time", end.level.time},
                       {"timeLimit", rules.timeLimit},         {"shareEaten", end.level.shareEaten},
                       {"goalShare", rules.goalShare},         {"scores", end.level.scores},
                       {"goalScores", rules.goalScores}};
    for (const Frame& frame : trace) {
        report["trace"].push_back({{"time", frame.time}, {"objects", objectsOf(frame)}});
    }
    return formatJson(report);
}

std::string RunReport::text() const {
    std::string text;
    for (const Event& event : events) {
        text += fmt::format("{:7.3f} s  {:8}  {}, {}{}\n", event.time, nameOf(event.type),
                            start.find(event.object)->name, start.find(event.other)->name,
                            event.role == Role::None ? "" : fmt::format(" ({})", nameOf(event.role)));
    }
    for (const Frame& frame : trace.empty() ? std::span(&end, 1) : std::span(trace)) {
        text += fmt::format("At {:.3f} s:\n", frame.time);
        for (const ObjectState& object : frame.objects) {
            const Vec3& at = object.pose.position;
            text += fmt::format("  {} is at {:.3f}, {:.3f}, {:.3f}\n", object.name, at.x, at.y, at.z);
        }
    }
    if (rules.hasAny()) {
        text += fmt::format("Level: {} at {:.3f} s, with {:.1f}% eaten and {} scored\n", nameOf(end.level.outcome),
                            end.level.time, 100 * end.level.shareEaten, end.level.scores);
    }
    return text;
}

Result<RunReport> recordRun(const Stage& stage, double seconds, bool withTrace, bool withAllEvents) {
    if (!(seconds >= 0 && seconds <= longestRun)) { // NOLINT(readability-simplify-boolean-expr): it refuses NaN too.
        return fail("the time to simulate must be from 0 to {0} s, and not {1}", longestRun, seconds);
    }
    Simulation simulation(stage);
    const long steps = simulation.world().stepsIn(seconds);
    double pointsAStep = 0;
    for (const ObjectState& object : stage.start.objects) {
        pointsAStep += static_cast<double>(object.knots.size() + 4);
    }
    if (withTrace && pointsAStep * static_cast<double>(steps) > mostTracePoints) {
        return fail("a trace of this scene can last at most {0} s",
                    std::floor(10 * mostTracePoints / pointsAStep / stage.world.stepRate) / 10);
    }

    RunReport report{.rules = stage.world.level, .start = stage.start};
    for (long step = 0; step <= steps; ++step) {
        if (step > 0) {
            simulation.step();
            std::ranges::copy_if(simulation.events(), std::back_inserter(report.events),
                                 [&](const Event& event) { return withAllEvents || event.type <= Event::Type::Lost; });
        }
        if (withTrace) {
            report.trace.push_back(simulation.frame());
        }
    }
    report.end = simulation.frame();
    report.physics = simulation.physicsView();
    std::ranges::stable_sort(report.events, {}, &Event::time);
    return report;
}

} // namespace hoophole
