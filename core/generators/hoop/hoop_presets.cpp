#include "core/generators/hoop/hoop_presets.h"

#include "core/generators/hoop/hoop_params.h"
#include "core/geometry/rounding.h"
#include "core/rules/rulebook.h"

HOOPHOLE_TEXT_CONTEXT(Hoop)

namespace hoophole {
namespace {

ParamPreset presetOf(const Rulebook& rulebook) {
    const HoopRules& book = rulebook.hoop;
    const auto tidy = [](double value) { return rounded(value, 1e-7); };
    const double tube = book.bar.ideal / 2;
    return {.label = rulebook.label,
            .help = phrase("The ring, board and net of this rulebook, at its height above y = 0."),
            .params = {{"rimRadius", tidy(book.opening.ideal / 2 + tube)},
                       {"rimTubeRadius", tidy(tube)},
                       {"rimTubeSegments", HoopParams().rimTubeSegments},
                       {"backboardOffset", tidy(book.gap.ideal - tube)},
                       {"backboardWidth", tidy(book.boardWidth.ideal)},
                       {"backboardHeight", tidy(book.boardHeight.ideal)},
                       {"rimAboveBoardEdge", tidy(HoopParams().rimAboveBoardEdge - tube)},
                       {"lineWidth", tidy(book.line.ideal)},
                       {"squareWidthRatio", tidy(book.squareWidth.ideal / book.boardWidth.ideal)},
                       {"squareHeightRatio", tidy(book.squareHeight.ideal / book.boardHeight.ideal)},
                       {"squareBottomOffset", tidy(tube - book.line.ideal)},
                       {"netDepth", tidy(book.net.ideal)},
                       {"netColumns", book.loops.ideal}},
            .height = tidy(book.ringHeight.ideal - tube)};
}

} // namespace

std::vector<ParamPreset> hoopPresets() {
    const HoopParams usual;
    std::vector<ParamPreset> presets{
        {phrase("Accurate net"),
         phrase("The default solver: automatic substeps, cords that collide and go slack, and ring springs."),
         {{"netSubsteps", usual.netSubsteps},
          {"cordCollisions", usual.cordCollisions},
          {"cordsResistCompression", usual.cordsResistCompression},
          {"netRingStiffness", usual.netRingStiffness}},
         {{"stepRate", WorldSettings{}.stepRate}}},
        {phrase("Classic Verlet"),
         phrase("The plain Verlet net that many games run, at 50 steps a second. Balls often leave through its side."),
         {{"netSubsteps", 1}, {"cordCollisions", false}, {"cordsResistCompression", true}, {"netRingStiffness", 0.0}},
         {{"stepRate", 50}}}};
    for (const Rulebook& book : rulebooks()) {
        presets.push_back(presetOf(book));
    }
    return presets;
}

} // namespace hoophole
