#include "core/document/export_settings.h"

#include "core/params/table.h"

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

using P = ExportSettings;

void declare(ParamTable<P>& table) {
    table.group(phrase("Export"));
    table.add(&P::profile, "profile", phrase("Profile"),
              {phrase("generic"), phrase("godot"), phrase("unreal"), phrase("unity")},
              phrase("The engine that the colliders are written for."));
    table.add(&P::only, "only", phrase("Objects"),
              phrase("The names of the objects to export. None means the whole scene."));
    table.add(
        &P::cutGround, "cutGround", phrase("Cut the ground"),
        phrase("Off leaves the ground whole and makes each well a movable piece, for games that cut at run time."));
    table.add(&P::clips, "clips", phrase("Net clips"), phrase("Bake Idle, Swish, Bank and RimIn for each net."));
    table.add(&P::record, "record", phrase("Record"), Unit::Seconds, {0, 600}, {0, 10},
              phrase("Add this much of the preview as the clip Recording. 0 for none."));
    table.add(&P::recordFrom, "recordFrom", phrase("Record from"), Unit::Seconds, {0, 3600}, {0, 10},
              phrase("The time of the preview at which the recording starts."));
    table.unusedWhen([](const P& settings) { return settings.record == 0; },
                     phrase("Nothing is recorded while Record is 0."));
    table.add(&P::alwaysCut, "alwaysCut", phrase("Cut while recording"),
              phrase("Cut the ground even if the recording moves a hole. The hole then stays at its start."));
    table.unusedWhen([](const P& settings) { return settings.record == 0 || !settings.cutGround; },
                     phrase("It needs a recording, and the ground to be cut."));
    table.add(&P::triangles, "triangles", phrase("Triangle budget"), Unit::None, {0, 1e9}, {0, 50000},
              phrase("The most triangles that the whole export may draw. 0 for no limit."));
    table.add(
        &P::lods, "lods", phrase("Levels of detail"), Unit::None, {0, 6}, {0, 6},
        phrase("How many coarser meshes to add, named _LOD1 and up. Each has about half the triangles of the last."));
    table.add(&P::atlas, "atlas", phrase("Atlas"), phrase("Bake each object's materials into one."));
    table.add(&P::atlasSize, "atlasSize", phrase("Atlas size"), Unit::Pixels, {64, 4096}, {256, 4096},
              phrase("The greatest width and height of an atlas."));
    table.unusedWhen([](const P& settings) { return !settings.atlas; }, phrase("There is no atlas."));
    table.add(&P::merge, "merge", phrase("Merge"),
              phrase("Join each object's parts into one mesh for each material and rigid part, for fewer draw calls."));
    table.add(&P::lightmapUvs, "lightmapUvs", phrase("Lightmap UVs"),
              phrase("Give each mesh a second set of texture coordinates, in which nothing overlaps."));
    table.add(&P::pivot, "pivot", phrase("Pivot"), {phrase("origin"), phrase("floor")},
              phrase("floor puts each hoop, ball and prop under a node at the point that it stands on."));
    table.add(&P::colliders, "colliders", phrase("Colliders"),
              phrase("Write colliders and triggers as nodes. The add-on and the libraries do not need them."));
    table.add(&P::instancing, "instancing", phrase("Instancing"),
              phrase("Write equal props as GPU instances of one mesh, with no nodes or colliders of their own."));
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
