#pragma once

#include "core/baking/clips.h"
#include "core/stage/stage_builder.h"
#include "exporters/detail/refinement.h"

#include <set>

namespace hoophole {

/// The objects and copies that the setting `only` names. It fails if the frame lacks one, as after that was deleted.
Result<std::set<ObjectId>> findChosen(const Frame& start, const Names& only);

/// What an export holds, whatever its format: the chosen objects of a scene, at their start.
class ExportSet {
public:
    /// Whether the export's format can hold a recording.
    enum class Format : std::uint8_t { Static, Animated };

    /// It fails if the scene is beyond a limit, a file that it needs cannot be used, it lacks a chosen object, or its
    /// triangle budget cannot be met. `progress` is that of the recording.
    static Result<ExportSet> of(const Scene& scene, Assets& assets, Format format, const Progress& progress);

    /// A part as it is exported.
    struct Piece {
        const Part* part;
        std::optional<Mesh> cut; ///< Set if holes cut it.

        [[nodiscard]] const Mesh& mesh() const { return cut ? *cut : part->mesh; }
    };

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    /// The scene's, except that the ground is uncut if the recording needs that.
    [[nodiscard]] const ExportSettings& settings() const { return m_settings; }
    /// Of the exported objects. It has no tracks if nothing is recorded.
    [[nodiscard]] const Clip& recording() const { return m_recording; }
    /// The chosen ones, all that is inside them, and their copies, in the frame's order and without their members.
    [[nodiscard]] std::vector<const ObjectState*> objects() const;
    [[nodiscard]] std::span<const ObjectState> membersOf(const ObjectState& object) const;

    /// The exported objects and their members, as the preview plays them.
    [[nodiscard]] WorldDef worldDef() const;
    /// Those of the object's parts that show, and of which something is left.
    [[nodiscard]] std::vector<Piece> piecesOf(const ObjectState& object) const;
    /// Its model, and then those of its coarser levels of detail.
    [[nodiscard]] std::vector<const Model*> levelsOf(const ObjectState& object) const;
    /// Of its generators, and of what the settings could not do for it.
    [[nodiscard]] std::vector<Error> warnings() const;
    /// The open holes that cut this part. Holes that are not exported cut too.
    [[nodiscard]] std::vector<const ObjectState*> cuttersOf(const Part& part, const ObjectState& object) const;
    /// Whether it has the nodes that exist only to look tidy in Blender.
    [[nodiscard]] bool hasBlenderHelpers() const { return m_settings.profile == Profile::Generic && !m_settings.merge; }
    /// With the ground uncut, even a hole that is not active has its well.
    [[nodiscard]] bool hasWell(const ObjectState& object) const {
        return object.body().hole && (object.holeOpen || !m_settings.cutGround);
    }

private:
    Result<> record(const Progress& progress);

    Stage m_stage;
    ExportSettings m_settings;
    std::set<ObjectId> m_chosen; // Those that `only` names.
    Clip m_recording;
    std::vector<Error> m_warnings;
    Refinement m_refinement;
};

/// What ends the names of one level's nodes. It is empty if there is only that level.
inline std::string lodSuffix(std::size_t level, std::size_t levels) {
    return levels > 1 ? "_LOD" + std::to_string(level) : "";
}

/// `<Object>_<Part>`.
inline std::string nodeName(const ObjectState& object, std::string_view part) {
    return (object.name + '_').append(part);
}

} // namespace hoophole
