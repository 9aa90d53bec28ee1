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

/// Each sets every value that the others change, so that they can be tried one after another.
ParamPreset netPreset(Phrase label, Phrase help, const HoopParams& net) {
    return {label,
            help,
            {{"netLineWidth", net.netLineWidth},
             {"netColor", net.netColor},
             {"netMass", net.netMass},
             {"netRingStiffness", net.netRingStiffness},
             {"netDamping", net.netDamping},
             {"netFriction", net.netFriction},
             {"cordsResistCompression", net.cordsResistCompression},
             {"netCordCompliance", net.netCordCompliance},
             {"netStretchLimit", net.netStretchLimit},
             {"netCordDamping", net.netCordDamping},
             {"netDragCoefficient", net.netDragCoefficient},
             {"netHemWeight", net.netHemWeight},
             {"netCreepSpeed", net.netCreepSpeed},
             {"netSubsteps", net.netSubsteps},
             {"cordCollisions", net.cordCollisions}}};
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
         {{"stepRate", 50}}},
        netPreset(phrase("Competition nylon"),
                  phrase("A firm net that checks the ball, snaps once and stays under the rim."),
                  {.netLineWidth = 0.005}),
        netPreset(phrase("Soft net"), phrase("Loose, stretchy cord that hardly slows the ball."),
                  {.netLineWidth = 0.004,
                   .netMass = 0.07,
                   .netRingStiffness = 25,
                   .netFriction = 0.3,
                   .netCordCompliance = 0.6,
                   .netStretchLimit = 0.15,
                   .netCordDamping = 0.007,
                   .netHemWeight = 2}),
        netPreset(phrase("Whippy net"), phrase("Light, lively cord that a fast shot flicks up through the rim."),
                  {.netMass = 0.07,
                   .netRingStiffness = 110,
                   .netDamping = 0.06,
                   .netStretchLimit = 0.01,
                   .netCordDamping = 0.0002,
                   .netHemWeight = 1.5}),
        netPreset(phrase("Chain net"), phrase("Heavy, slippery steel links that do not stretch and barely lift."),
                  {.netLineWidth = 0.008,
                   .netColor = {0.55, 0.57, 0.6},
                   .netMass = 0.9,
                   .netRingStiffness = 60,
                   .netDamping = 0.03,
                   .netFriction = 0.15,
                   .netCordCompliance = 0,
                   .netStretchLimit = 0,
                   .netCordDamping = 0.02,
                   .netHemWeight = 1})};
    for (const Rulebook& book : rulebooks()) {
        presets.push_back(presetOf(book));
    }
    return presets;
}

} // namespace hoophole
