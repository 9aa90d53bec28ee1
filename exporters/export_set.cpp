#include "exporters/export_set.h"

#include "core/params/spelling.h"
#include "core/stage/cutting.h"

#include <algorithm>
#include <unordered_map>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {

Result<std::set<ObjectId>> findChosen(const Frame& start, const Names& only) {
    const std::span<const ObjectState> objects = start.sceneObjects();
    std::vector<std::string_view> names;
    std::unordered_map<std::string_view, std::size_t> indices; // Thousands of names may be chosen.
    for (const ObjectState& object : objects) {
        indices[object.name] = names.size();
        names.emplace_back(object.name);
    }
    std::set<ObjectId> chosen;
    for (const std::string& name : only) {
        const Result<std::size_t> index =
            indices.contains(name) ? indices.at(name)
            : names.empty() ? Result<std::size_t>(fail("\"{0}\" is not known, and the scene is empty", excerpt(name)))
                            : findWord(name, names);
        if (!index) {
            return inObject(atKey(index.error(), "only").value(), "export");
        }
        chosen.insert(objects[*index].id);
    }
    return chosen;
}

Result<ExportSet> ExportSet::of(const Scene& scene, Assets& assets, Format format, const Progress& progress) {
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
            return findChosen(set.m_stage.start, set.m_settings.only);
        })
        .map([&](std::set<ObjectId> chosen) { set.m_chosen = std::move(chosen); })
        .and_then(
            [&] { return format == Format::Animated && set.m_settings.record > 0 ? set.record(progress) : Result<>(); })
        .and_then([&] { return refine(set.m_stage, {set.m_settings, builder, set.objects(), trianglesOf}); })
        .map([&](Refinement refinement) {
            set.m_refinement = std::move(refinement);
            return std::move(set);
        });
}

Result<> ExportSet::record(const Progress& progress) {
    Result<Clip> clip = recordClip(m_stage, m_settings.recordFrom, m_settings.record, progress);
    if (!clip) {
        return Failure(clip.error());
    }
    m_recording = std::move(*clip);
    std::set<ObjectId> exported;
    for (const ObjectState* object : objects()) {
        exported.insert(object->id);
        if (object->hasControl(HoleControl::Player)) {
            m_warnings.push_back({.cause = say("nobody steers it in a recording"), .object = object->name});
        }
    }
    std::vector<Track>& tracks = m_recording.tracks;
    std::erase_if(tracks, [&](const Track& track) { return !exported.contains(ownerOf(track.object)); });

    const auto objectOf = [&](const Track& track) { return m_stage.start.find(track.object); };
    const auto isOfHole = [&](const Track& track) { return objectOf(track)->body().hole.has_value(); };
    const auto moving =
        std::ranges::find_if(tracks, [&](const Track& track) { return isOfHole(track) && !track.positions.empty(); });
    if (moving != tracks.end() && m_settings.cutGround && !m_settings.alwaysCut) {
        m_settings.cutGround = false;
        m_warnings.push_back(
            {.cause = say("the recording moves it, so the ground is left uncut, for the game to cut as it plays"),
             .object = objectOf(*moving)->name});
    }
    if (m_settings.cutGround) {
        for (const Track& track : tracks) {
            if (isOfHole(track)) {
                m_warnings.push_back(
                    {.cause = say("it moves or grows, but its cut in the ground cannot, so the recording leaves "
                                  "it at its start; leave the ground uncut to record it"),
                     .object = objectOf(track)->name});
            }
        }
        std::erase_if(tracks, isOfHole);
    }
    if (tracks.empty()) {
        m_warnings.push_back({.cause = say("nothing that is exported moves, so there is no recording")});
    }
    return {};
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
    all.insert(all.end(), m_warnings.begin(), m_warnings.end());
    all.insert(all.end(), m_refinement.warnings.begin(), m_refinement.warnings.end());
    return all;
}

std::vector<const ObjectState*> ExportSet::objects() const {
    const auto isChosen = [this](const ObjectState* link) {
        while (link != nullptr && !m_chosen.contains(link->id) && !m_chosen.contains(link->source)) {
            link = m_stage.start.find(link->parent);
        }
        return link != nullptr;
    };
    std::vector<const ObjectState*> chosen;
    for (const ObjectState& object : m_stage.start.sceneObjects()) {
        if (m_settings.only.empty() || isChosen(&object)) {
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
