#pragma once

#include "core/generators/catalogue.h"
#include "core/physics/simulation.h"
#include "core/scene/stage_builder.h"
#include "exporters/export_product.h"

#include <QString>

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

using Settings = std::vector<std::pair<std::string, ParamValue>>;

ObjectId addObject(Scene& scene, const char* type, const std::string& name, const Vec3& position = Vec3(0),
                   const Settings& settings = {});
void setAll(Scene& scene, ObjectId id, const Settings& settings);

/// The model of one object with these settings.
Model modelOf(const char* type, const Settings& settings = {});
const ParamPreset& presetNamed(const char* type, std::string_view label);
const Part& partNamed(const Model& model, std::string_view name);

/// Writes the export, or says why not.
Result<ExportProduct> exportTo(const Scene& scene, const QString& path);

/// A file of tests/scenes.
QString scenePath(const QString& name);

/// Steps for this long, and returns the events.
std::vector<Event> run(Simulation& simulation, double seconds);
long countOf(std::span<const Event> events, Event::Type type);
bool touched(std::span<const Event> events, std::string_view part);

/// The object as it is now. It has not been consumed.
ObjectState stateOf(const Simulation& simulation, ObjectId id);

/// Of motion, spin and height, under the default gravity.
double energyPerKilogram(const Ball& ball);

/// The greatest share by which a cord is longer than its rest length.
double worstStretch(const NetRig& rig, std::span<const Vec3> knots);

/// A whole step with no ball near.
void stepAlone(Net& net, double stepTime, double gravity);

} // namespace hoophole::test
