#include "core/scene/export_settings.h"

#include "core/params/table.h"

namespace hoophole {
namespace {

using P = ExportSettings;

void declare(ParamTable<P>& table) {
    table.group("Export");
    table.add(&P::profile, "profile", "Profile", {"generic", "godot", "unreal", "unity"},
              "The engine that the colliders are written for.");
    table.add(&P::only, "only", "Objects", "The names of the objects to export. None means the whole scene.");
    table.add(&P::cutGround, "cutGround", "Cut the ground",
              "Off leaves the ground whole and makes each well a movable piece, for games that cut at run time.");
    table.add(&P::clips, "clips", "Net clips", "Bake Idle, Swish, Bank and RimIn for each net.");
    table.add(&P::record, "record", "Record", Unit::Seconds, {0, 600}, {0, 10},
              "Add this much of the preview as the clip Recording. 0 for none.");
    table.add(&P::recordFrom, "recordFrom", "Record from", Unit::Seconds, {0, 3600}, {0, 10},
              "The time of the preview at which the recording starts.");
    table.unusedWhen([](const P& settings) { return settings.record == 0; }, "Nothing is recorded while Record is 0.");
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

} // namespace

const ParamSpecs& exportSpecs() {
    return table().specs();
}

ExportSettings readExportSettings(const ParamValues& values) {
    return table().read(values);
}

} // namespace hoophole
