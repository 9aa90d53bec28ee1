#pragma once

#include "core/error.h"
#include "core/playback/simulation.h"

namespace hoophole {

/// What happened in one run of the simulation.
struct RunReport {
    LevelRules rules;
    Frame start;
    Frame end;
    PhysicsView physics;       ///< At the end.
    std::vector<Event> events; ///< In order of time.
    std::vector<Frame> trace;  ///< If asked for: the start, and the state after every step.

    [[nodiscard]] std::string json() const;
    [[nodiscard]] std::string text() const;
};

/// Refuses a time or a trace beyond the limits. Falls, growth and impacts are left out without `withAllEvents`, since a
/// collapsing pile has thousands.
Result<RunReport> recordRun(const Stage& stage, double seconds, bool withTrace, bool withAllEvents = false);

} // namespace hoophole
