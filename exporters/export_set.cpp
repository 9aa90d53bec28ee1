#include "exporters/export_set.h"

#include "core/stage/cutting.h"

#include <algorithm>
#include <set>

namespace hoophole {

Result<ExportSet> ExportSet::of(const Scene& scene, Assets& assets) {
    StageBuilder builder(&assets);
    ExportSet set;
    set.m_settings = readExportSettings(scene.exportSettings());
    const auto trianglesOf = [&](const ObjectState& object) {
        std::size_t count = 0;
        for (const Piece& piece : set.piecesOf(object)) {
            count += piece.mesh().triangleCount();
        }
        return count;
    };
    return builder.buildChecked(scene)
        .and_then([&](Stage stage) {
            set.m_stage = std::move(stage);
            return refine(set.m_stage, {set.m_settings, builder, set.objects(), trianglesOf});
        })
        .map([&](Refinement refinement) {
            set.m_refinement = std::move(refinement);
            return std::move(set);
        });
}

std::vector<const Model*> ExportSet::levelsOf(const ObjectState& object) const {
    std::vector<const Model*> levels{&object.model()};
    if (const auto lods = m_refinement.lods.find(object.prefab.get()); lods != m_refinement.lods.end()) {
        std::ranges::transform(lods->second, std::back_inserter(levels), [](const Model& model) { return &model; });
    }
    return levels;
}

std::vector<Error> ExportSet::warnings() const {
    std::vector<Error> all = warningsOf(m_stage.start);
    all.insert(all.end(), m_refinement.warnings.begin(), m_refinement.warnings.end());
    return all;
}

std::vector<const ObjectState*> ExportSet::objects() const {
    const std::set<std::string_view> names(m_settings.only.begin(), m_settings.only.end());
    std::vector<ObjectId> only;
    for (const ObjectState& object : m_stage.start.sceneObjects()) {
        if (names.contains(object.name)) {
            only.push_back(object.id);
        }
    }
    std::vector<const ObjectState*> chosen;
    for (const ObjectState& object : m_stage.start.sceneObjects()) {
        if (only.empty() || m_stage.start.isWithin(object, only)) {
            chosen.push_back(&object);
        }
    }
    return chosen;
}

std::span<const ObjectState> ExportSet::membersOf(const ObjectState& object) const {
    return {m_stage.start.find(memberId(object.id, 0)), object.prefab->members.size()};
}

WorldDef ExportSet::worldDef() const {
    const std::vector<const ObjectState*> owners = objects();
    WorldDef def{m_stage.world};
    std::ranges::transform(owners, std::back_inserter(def.objects), &ObjectState::def);
    for (const ObjectState* owner : owners) {
        std::ranges::transform(membersOf(*owner), std::back_inserter(def.objects), &ObjectState::def);
    }
    return def;
}

std::vector<const ObjectState*> ExportSet::cuttersOf(const Part& part, const ObjectState& object) const {
    return m_settings.cutGround ? hoophole::cuttersOf(part, object, m_stage.start) : std::vector<const ObjectState*>();
}

std::vector<ExportSet::Piece> ExportSet::piecesOf(const ObjectState& object) const {
    std::vector<Piece> pieces;
    for (const Part& part : object.model().parts) {
        if (!part.linesHole || hasWell(object)) {
            const auto cutters = cuttersOf(part, object);
            pieces.push_back({&part, cutters.empty() ? std::nullopt : std::optional(cutMesh(part, object, cutters))});
        }
    }
    std::erase_if(pieces, [](const Piece& piece) { return piece.mesh().indices.empty(); });
    return pieces;
}

} // namespace hoophole
