#include "core/generators/hoop/hoop.h"

#include "core/generators/hoop/board.h"
#include "core/generators/hoop/board_face.h"
#include "core/generators/hoop/hoop_presets.h"
#include "core/generators/hoop/net_look.h"
#include "core/generators/hoop/net_weave.h"
#include "core/generators/hoop/rim.h"
#include "core/generators/hoop/support.h"
#include "core/prefab/surroundings.h"
#include "core/stage/frame.h"

HOOPHOLE_TEXT_CONTEXT(Hoop)

namespace hoophole {
namespace {

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const HoopParams hoop = hoopTable().read(values);
    HoopBuild build{hoop, around};
    addRim(build);
    addBoard(build);
    addRimMount(build);
    addSupport(build);
    build.prefab.body.net = weaveNet(hoop);
    build.prefab.model.net = dressNet(build);
    return build.finish();
}

std::vector<ParamWarning> paramWarnings(const ParamValues& values, const Frame& start) {
    const HoopParams hoop = hoopTable().read(values);
    std::vector<ParamWarning> found;
    if (hoop.rimTubeRadius > hoop.tubeRadius()) {
        found.push_back({"rimTubeRadius", say("The tube is too thick for the rim, and is built thinner.")});
    }
    for (const ObjectState& object : start.sceneObjects()) {
        if (const std::optional<BallDef>& ball = object.body().ball;
            ball && ball->radius >= hoop.rimRadius - hoop.tubeRadius()) {
            found.push_back({"rimRadius", say("{0} cannot pass through this rim.", object.name)});
            break;
        }
    }
    if (hoop.rimAboveBoardEdge + hoop.squareBottomOffset + hoop.squareHeightRatio * hoop.backboardHeight >
        hoop.backboardHeight) {
        found.push_back({"squareHeightRatio", say("The square runs off the top of the board.")});
    }
    return found;
}

std::optional<Vec3> footing(const ParamValues& values) {
    const HoopParams hoop = hoopTable().read(values);
    const Vec3 post(0, 0, hoop.boardBack() - hoop.supportReach - hoop.supportThickness / 2);
    return hoop.stands() ? std::optional(post) : std::nullopt;
}

Load load(const ParamValues& values) {
    const HoopParams hoop = hoopTable().read(values);
    const glm::ivec2 face = faceTextureSize(hoop);
    const bool isAged = hoop.isWorn() || hoop.backboardMaterial == BoardMaterial::Wood;
    constexpr int wearMaps = 10;
    return {.knots = hoop.netColumns * hoop.netRows,
            .texels = face.x * face.y * (isAged ? 3 : 1) +
                      (hoop.isWorn() ? wearMaps * hoop.wearTextureSize * hoop.wearTextureSize : 0)};
}

} // namespace

const ObjectType& hoopType() {
    static const ObjectType type{.key = "hoop",
                                 .label = phrase("Hoop"),
                                 .help =
                                     phrase("A rim with its backboard and net. The origin is the centre of the rim."),
                                 .specs = hoopTable().specs(),
                                 .generate = generate,
                                 .load = load,
                                 .footing = footing,
                                 .paramWarnings = paramWarnings,
                                 .usualHeight = 3.05,
                                 .handles = {{"rimRadius", {-1, 0, 0}}, {"netDepth", -up}},
                                 .lengths = {{"rimRadius"},
                                             {"rimTubeRadius"},
                                             {"backboardWidth"},
                                             {"backboardHeight"},
                                             {"backboardOffset"},
                                             {"rimAboveBoardEdge"},
                                             {"netDepth"},
                                             {"lineWidth"}},
                                 .presets = hoopPresets()};
    return type;
}

} // namespace hoophole
