#include "tests/support/programs.h"

#include <benchmark/benchmark.h>

// The benchmarks that Node runs.
namespace hoophole::test {

namespace {

/// Reports each number of the JSON object that a script in tests/interop/engines prints.
void reportScript(benchmark::State& state, const QString& script, const QStringList& arguments) {
    while (state.KeepRunning()) {
        const Finished node =
            runProgram("node", QStringList{HOOPHOLE_TESTS_DIR "/interop/engines/" + script} + arguments);
        if (node.status != 0) {
            state.SkipWithError((node.out + node.err).c_str());
            return;
        }
        const Json figures = Json::parse(node.out);
        for (const auto& [name, value] : figures.items()) {
            state.counters[name] = value.get<double>();
        }
    }
}

void godotFrames(benchmark::State& state, const char* engine) {
    reportScript(state, "godot4_costs.mjs", {engine});
}

BENCHMARK_CAPTURE(godotFrames, jolt, "Jolt Physics")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(godotFrames, godotPhysics, "GodotPhysics3D")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace

} // namespace hoophole::test
