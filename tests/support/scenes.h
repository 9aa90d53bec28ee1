#pragma once

#include "core/generators/catalogue.h"
#include "core/playback/simulation.h"
#include "core/stage/stage_builder.h"
#include "tests/sim/net_measures.h"

#include <stdexcept>

namespace hoophole::test {

/// The value, or an exception that fails the test with the error's text.
template <class Value>
Value must(Result<Value> result) {
    if (!result) {
        throw std::runtime_error(result.error().text());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

template <class Value>
const Value& must(const std::optional<Value>& value) {
    if (!value) {
        throw std::runtime_error("expected a value");
    }
    return *value;
}

template <class Value>
std::string errorOf(const Result<Value>& result) {
    return result ? "no error" : result.error().text();
}

using Settings = std::vector<std::pair<std::string, ParamValue>>;

ObjectId addObject(Scene& scene, const char* type, const std::string& name, const Vec3& position = Vec3(0),
                   const Settings& settings = {});
void setAll(Scene& scene, ObjectId id, const Settings& settings);

/// The prefab of one object with these settings.
Prefab prefabOf(const char* type, const Settings& settings = {});
const ParamPreset& presetNamed(const char* type, std::string_view label);
const Part& partNamed(const Prefab& prefab, std::string_view name);

/// Steps for this long, and returns the events.
std::vector<Event> run(Simulation& simulation, double seconds);
long countOf(std::span<const Event> events, Event::Type type);
bool touched(std::span<const Event> events, Role role);

/// The object as it is now. It has not been consumed.
ObjectState stateOf(const Simulation& simulation, ObjectId id);

/// Of motion, spin and height, under the default gravity.
double energyPerKilogram(const Ball& ball);

} // namespace hoophole::test
