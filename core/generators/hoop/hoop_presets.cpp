#include "core/generators/hoop/hoop_presets.h"

#include "core/document/world_params.h"
#include "core/generators/hoop/hoop_params.h"
#include "core/mesh/rounding.h"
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
            .height = tidy(book.ringHeight.ideal - tube),
            .section = ParamPreset::Section::Rulebook};
}

/// How the net moves, and nothing of its look. Each sets every value that the others change, so that they can be tried
/// one after another.
ParamPreset feelPreset(Phrase label, Phrase help, const HoopParams& net) {
    return {.label = label,
            .help = help,
            .params = {{"netMass", net.netMass},
                       {"netRingStiffness", net.netRingStiffness},
                       {"netDamping", net.netDamping},
                       {"netFriction", net.netFriction},
                       {"cordsResistCompression", net.cordsResistCompression},
                       {"cordMaterial", net.cordMaterial},
                       {"netCordCompliance", net.netCordCompliance},
                       {"netStretchLimit", net.netStretchLimit},
                       {"netCordDamping", net.netCordDamping},
                       {"netDragCoefficient", net.netDragCoefficient},
                       {"netHemWeight", net.netHemWeight},
                       {"netCreepSpeed", net.netCreepSpeed},
                       {"netSubsteps", net.netSubsteps},
                       {"cordCollisions", net.cordCollisions}},
            .section = ParamPreset::Section::Feel};
}

/// What the net is made of, and nothing else of the hoop.
ParamPreset netLookPreset(Phrase label, Phrase help, const char* style, const HoopParams& net) {
    return {label,
            help,
            {{"netStyle", style},
             {"netLineWidth", net.netLineWidth},
             {"netColor", net.netColor},
             {"netMetalness", net.netMetalness},
             {"netRoughness", net.netRoughness}}};
}

/// Each sets every value that any of them changes, so that they can be tried one after another.
std::vector<ParamPreset> stylePresets() {
    std::vector<ParamPreset> styles{{phrase("Arena style"),
                                     phrase("Framed glass with edge padding, a breakaway rim and a padded stanchion."),
                                     {{"rimSegments", 64},
                                      {"rimHooks", true},
                                      {"rimBraces", true},
                                      {"rimMount", "breakaway"},
                                      {"rimColor", Color{0.95, 0.3, 0.05}},
                                      {"backboardOpacity", 0.16},
                                      {"backboardMetalness", 0.9},
                                      {"backboardRoughness", 0.04},
                                      {"frameWidth", 0.035},
                                      {"edgePadding", true},
                                      {"bolts", true},
                                      {"support", "stanchion"},
                                      {"supportReach", 2.4},
                                      {"supportThickness", 0.17},
                                      {"supportColor", Color{0.9, 0.9, 0.92}},
                                      {"padRoughness", 0.5},
                                      {"netStyle", "braided"},
                                      {"netLineWidth", 0.0055}}},
                                    {phrase("Street style"),
                                     phrase("A worn steel fan on a gooseneck, with a double rim and a chain."),
                                     {{"rimSegments", 64},
                                      {"doubleRim", true},
                                      {"rimHooks", true},
                                      {"rimBraces", true},
                                      {"rimMount", "plate"},
                                      {"rimColor", Color{0.88, 0.24, 0.07}},
                                      {"backboardShape", "fan"},
                                      {"backboardMaterial", "steel"},
                                      {"backboardBevel", 0.012},
                                      {"backboardRoughness", 0.45},
                                      {"bolts", true},
                                      {"backboardColor", Color{0.9, 0.89, 0.85}},
                                      {"lineColor", Color{0.8, 0.2, 0.08}},
                                      {"support", "gooseneck"},
                                      {"supportThickness", 0.115},
                                      {"supportPad", false},
                                      {"supportColor", Color{0.16, 0.33, 0.29}},
                                      {"netStyle", "chain"},
                                      {"netLineWidth", 0.008},
                                      {"netColor", Color{0.66, 0.67, 0.69}},
                                      {"netMetalness", 1.0},
                                      {"netRoughness", 0.42},
                                      {"chips", 0.3},
                                      {"rust", 0.25},
                                      {"scuffs", 0.5}}},
                                    {phrase("Park style"),
                                     phrase("A rounded, framed board on a round pole, with a banded net."),
                                     {{"rimSegments", 64},
                                      {"rimHooks", true},
                                      {"rimBraces", true},
                                      {"rimMount", "breakaway"},
                                      {"backboardShape", "rounded"},
                                      {"backboardMaterial", "steel"},
                                      {"backboardRoughness", 0.4},
                                      {"backboardColor", Color{0.12, 0.25, 0.52}},
                                      {"frameWidth", 0.03},
                                      {"bolts", true},
                                      {"support", "round"},
                                      {"supportReach", 1.45},
                                      {"supportThickness", 0.13},
                                      {"padRoughness", 0.55},
                                      {"netStyle", "braided"},
                                      {"netLineWidth", 0.0055},
                                      {"netBands", true}}},
                                    {phrase("Barn style"),
                                     phrase("Weathered planks on a wall mount."),
                                     {{"rimSegments", 64},
                                      {"rimHooks", true},
                                      {"rimBraces", true},
                                      {"rimMount", "plate"},
                                      {"backboardMaterial", "wood"},
                                      {"backboardBevel", 0.005},
                                      {"backboardRoughness", 0.8},
                                      {"faceRoughness", 0.7},
                                      {"bolts", true},
                                      {"support", "wall"},
                                      {"supportReach", 0.4},
                                      {"netStyle", "braided"},
                                      {"netLineWidth", 0.005},
                                      {"netColor", Color{0.88, 0.84, 0.74}},
                                      {"chips", 0.45},
                                      {"rust", 0.5},
                                      {"scuffs", 0.4}}},
                                    {phrase("Plain style"), phrase("The simplest shapes, with no support."), {}}};
    const auto sets = [](const ParamPreset& style, std::string_view key) {
        return std::ranges::any_of(style.params, [&](const auto& setting) { return setting.first == key; });
    };
    for (const ParamSpec& spec : hoopTable().specs()) {
        if (std::ranges::any_of(styles, [&](const ParamPreset& style) { return sets(style, spec.key); })) {
            for (ParamPreset& style : styles) {
                if (!sets(style, spec.key)) {
                    style.params.emplace_back(spec.key, spec.defaultValue);
                }
            }
        }
    }
    return styles;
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
          {"cordMaterial", usual.cordMaterial},
          {"netRingStiffness", usual.netRingStiffness}},
         {{"stepRate", WorldSettings{}.stepRate}},
         {},
         ParamPreset::Section::Feel},
        {phrase("Classic Verlet"),
         phrase("The plain Verlet net that many games run, at 50 steps a second. Balls often leave through its side."),
         {{"netSubsteps", 1},
          {"cordCollisions", false},
          {"cordsResistCompression", true},
          {"cordMaterial", false},
          {"netRingStiffness", 0.0}},
         {{"stepRate", 50}},
         {},
         ParamPreset::Section::Feel},
        feelPreset(phrase("Competition nylon"),
                   phrase("A firm net that checks the ball, snaps once and stays under the rim."), usual),
        feelPreset(phrase("Soft net"), phrase("Loose, stretchy cord that hardly slows the ball."),
                   {.netMass = 0.07,
                    .netRingStiffness = 25,
                    .netFriction = 0.3,
                    .netCordCompliance = 0.6,
                    .netStretchLimit = 0.15,
                    .netCordDamping = 0.007,
                    .netHemWeight = 2}),
        feelPreset(phrase("Whippy net"), phrase("Light, lively cord that a fast shot flicks up through the rim."),
                   {.netMass = 0.07,
                    .netRingStiffness = 110,
                    .netDamping = 0.06,
                    .netStretchLimit = 0.01,
                    .netCordDamping = 0.0002,
                    .netHemWeight = 1.5}),
        feelPreset(phrase("Chain net"),
                   phrase("Heavy and slippery: it does not stretch, and barely lifts. Steel links gives it the look."),
                   {.netMass = 0.9,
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
    std::ranges::move(stylePresets(), std::back_inserter(presets));
    presets.push_back(netLookPreset(phrase("Braided cord"), phrase("The look of a knotted white net."), "braided",
                                    {.netLineWidth = 0.005}));
    presets.push_back(netLookPreset(
        phrase("Steel links"), phrase("The look of a chain. Chain net gives it the feel of one."), "chain",
        {.netLineWidth = 0.008, .netColor = {0.55, 0.57, 0.6}, .netMetalness = 1, .netRoughness = 0.42}));
    return presets;
}

} // namespace hoophole
