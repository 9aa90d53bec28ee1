#include "core/generators/array/array.h"

#include "core/generators/array/patterns.h"
#include "core/params/table.h"
#include "core/prefab/prefab.h"
#include "core/prefab/surroundings.h"

HOOPHOLE_TEXT_CONTEXT(Array)

namespace hoophole {
namespace {

using P = ArrayParams;

void declarePattern(ParamTable<P>& table) {
    table.group(phrase("Array"));
    table.add(&P::pattern, "pattern", phrase("Pattern"),
              {phrase("row"), phrase("grid"), phrase("ring"), phrase("stack"), phrase("pyramid"), phrase("path")},
              phrase("How the copies lie. A row and a pyramid run along X, and a grid along X and then Z."));
    table.add(&P::count, "count", phrase("Count"), Unit::None, {1, 20000}, {1, 40},
              phrase("How many times its children appear."));
    table.add(&P::spacing, "spacing", phrase("Spacing"), Unit::Metres, {0, 1000}, {0, 5},
              phrase("From the centre of one copy to the next. 0 takes the size of the children."));
    table.unusedWhen([](const P& array) { return array.pattern == Pattern::Ring || array.pattern == Pattern::Path; },
                     phrase("The copies are spread evenly over a ring or a path."));
    table.add(&P::columns, "columns", phrase("Columns"), Unit::None, {0, 20000}, {0, 20},
              phrase("Copies in each row of a grid. 0 makes it square."));
    table.unusedWhen([](const P& array) { return array.pattern != Pattern::Grid; },
                     phrase("The pattern is not a grid."));

    const auto noRing = [](const P& array) { return array.pattern != Pattern::Ring; };
    constexpr Phrase ringOnly = phrase("The pattern is not a ring.");
    table.add(&P::radius, "radius", phrase("Radius"), Unit::Metres, {0, 1000}, {0, 20}, phrase("Radius of the ring."));
    table.unusedWhen(noRing, ringOnly);
    table.add(&P::arc, "arc", phrase("Arc"), Unit::Degrees, {0, 360}, {0, 360},
              phrase("How much of the ring is filled, from +Z toward +X."));
    table.unusedWhen(noRing, ringOnly);

    const auto noPath = [](const P& array) { return array.pattern != Pattern::Path; };
    constexpr Phrase pathOnly = phrase("The pattern is not a path.");
    table.add(&P::path, "path", phrase("Path"), Unit::Metres, {-furthestPlace, furthestPlace}, {},
              phrase("Points as x, z in the array's own frame. The path starts at its origin. In the viewport, "
                     "Ctrl+click adds or removes one."));
    table.unusedWhen(noPath, pathOnly);
    table.add(&P::loopPath, "loopPath", phrase("Loop"), phrase("The path returns to its start."));
    table.unusedWhen(noPath, pathOnly);
    table.add(&P::turnCopies, "turnCopies", phrase("Turn copies"),
              phrase("Each copy turns with the ring or the path."));
    table.unusedWhen([](const P& array) { return array.pattern != Pattern::Ring && array.pattern != Pattern::Path; },
                     phrase("Only a ring or a path turns."));
}

void declare(ParamTable<P>& table) {
    declarePattern(table);
    table.add(&P::delayStep, "delayStep", phrase("Delay step"), Unit::Seconds, {0, 60}, {0, 5},
              phrase("The balls of each copy are thrown this much later than those of the one before."));
    table.add(&P::keepClear, "keepClear", phrase("Keep clear"), phrase("Cities leave room for everything in it."));

    table.group(phrase("Jitter"));
    table.add(&P::jitter, "jitter", phrase("Position"), Unit::Metres, {0, 100}, {0, 1},
              phrase("Each copy is moved at random by up to this, along its X and Z."));
    table.add(&P::turnJitter, "turnJitter", phrase("Rotation"), Unit::Degrees, {0, 180}, {0, 180},
              phrase("Each copy is turned at random by up to this, about Y."));
    table.add(&P::seed, "seed", phrase("Seed"), Unit::None, {0, 2147483647}, {0, 100},
              phrase("The same seed gives the same jitter on every machine."));
    table.unusedWhen([](const P& array) { return array.jitter == 0 && array.turnJitter == 0; },
                     phrase("There is no jitter."));
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

std::vector<ParamWarning> paramWarnings(const ParamValues& values, const Frame& /*start*/) {
    if (const ArrayParams array = table().read(values); array.pattern == Pattern::Path && array.path.empty()) {
        return {{"path", say("The path has no points. Ctrl+click the ground to add one.")}};
    }
    return {};
}

} // namespace

const ObjectType& arrayType() {
    static const ObjectType type{
        .key = "array",
        .label = phrase("Array"),
        .help = phrase("Repeats the objects in it as a row, a grid, a ring, a stack, a pyramid or along a path."),
        .specs = table().specs(),
        .generate = [](const ParamValues& values,
                       const Surroundings&) { return Prefab{.keepsClear = table().read(values).keepClear}; },
        .load = [](const ParamValues&) { return Load(); },
        .paramWarnings = paramWarnings,
        .slotsFor = [](const ParamValues& values, const Bounds& contents,
                       std::size_t most) { return slotsOf(table().read(values), contents, most); },
        .lengths = {{"spacing"}, {"radius"}, {"path"}, {"jitter"}}};
    return type;
}

} // namespace hoophole
