#include "viewport/render/draw_list.h"

#include "core/playback/net_pose.h"
#include "core/sim/math/required.h"
#include "core/stage/cutting.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <unordered_map>

namespace hoophole {
namespace {

constexpr double thinnestCordPixels = 1.1;

/// A body darkens as it sinks down a hole, and is nearly gone by the time that it is consumed.
glm::vec2 wellOf(const ObjectState& object, std::span<const ObjectState* const> holes) {
    for (const ObjectState* hole : object.body().ball || object.body().prop ? holes : holes.first(0)) {
        if (const Vec2 apart = plan(object.pose.position - hole->pose.position);
            glm::dot(apart, apart) < squared(hole->holeRadius)) {
            return {hole->pose.position.y, std::max(required(hole->body().hole).consumeDepth, 1.0)};
        }
    }
    return glm::vec2(0);
}

/// The objects with one model, in the frame's order.
struct Group {
    double radius = infinity; ///< Of a sphere that holds one of them. Only props are culled.
    std::vector<const ObjectState*> objects;
};

std::vector<Group> groupByModel(const Frame& frame) {
    std::vector<Group> groups;
    std::unordered_map<const Prefab*, std::size_t> groupOf;
    for (const ObjectState& object : frame.objects) {
        const auto [entry, added] = groupOf.try_emplace(object.prefab.get(), groups.size());
        if (added) {
            groups.push_back({object.body().prop ? object.prefab->reach() : infinity});
        }
        groups[entry->second].objects.push_back(&object);
    }
    return groups;
}

void sortBatches(DrawList::Pass& pass, const Vec3& eye) {
    // What stands on the ground goes first, so that the ground is shaded only where it shows.
    std::ranges::stable_sort(pass.opaque, {}, [](const DrawList::Batch& batch) {
        const Part& part = *batch.part;
        return std::tuple(part.linesHole, part.sheet.has_value(), !part.decal);
    });
    std::ranges::stable_sort(pass.blended, std::greater(), [&](const DrawList::Batch& batch) {
        return glm::distance(batch.object->pose.position, eye);
    });
}

} // namespace

DrawList::DrawList(const Frame& frame, const Overlay& overlay, std::span<const Frustum> views, const Vec3& eye,
                   double pixelRatio)
    : m_showsGlass(overlay.shading == Shading::Shaded) {
    std::vector<const ObjectState*> holes;
    for (const ObjectState& object : frame.sceneObjects()) {
        if (object.holeOpen) {
            holes.push_back(&object);
        }
        if (const std::optional<NetDef>& net = object.body().net) {
            addNet(object, *net, overlay.cordStrain);
        }
    }
    const std::vector<Group> groups = groupByModel(frame);
    std::vector<const ObjectState*> shown;
    for (const Frustum& view : views) {
        Pass& pass = passes.emplace_back();
        for (const Group& group : groups) {
            const std::size_t first = instances.size();
            shown.clear();
            for (const ObjectState* object : group.objects) {
                if (view.shows(object->pose.position, group.radius)) {
                    shown.push_back(object);
                    instances.push_back({glm::scale(object->pose.matrix(), object->scale()), wellOf(*object, holes)});
                }
            }
            for (const Part& part : shown.empty() ? std::span<const Part>() : shown.front()->model().parts) {
                addPart(shown, part, first, frame, pass);
            }
        }
        sortBatches(pass, eye);
    }

    addOutlines(frame, overlay.outlined);
    for (const std::vector<Overlay::Line>* lines : {&overlay.lines, &overlay.seeThroughLines}) {
        for (const Overlay::Line& line : *lines) {
            tubes.push_back(
                {{line.from, 0}, {line.to, line.width * pixelRatio}, linearColor(line.color, line.opacity)});
        }
    }
}

void DrawList::addOutlines(const Frame& frame, std::span<const ObjectId> ids) {
    for (const ObjectId id : ids) {
        const ObjectState* object = frame.find(id);
        for (const Part& part : object != nullptr ? object->model().parts : std::span<const Part>()) {
            outlined.push_back({object, &part, instances.size(), 1});
            instances.push_back({object->pose.matrix(), {}});
        }
    }
}

void DrawList::addPart(std::span<const ObjectState* const> objects, const Part& part, std::size_t firstInstance,
                       const Frame& frame, Pass& pass) {
    const bool isBlended = m_showsGlass && part.material.alphaMode == AlphaMode::Blend;
    if (!isBlended && !part.sheet && !part.linesHole) {
        pass.opaque.push_back({objects.front(), &part, firstInstance, objects.size()});
        return;
    }
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (!isShown(part, *objects[index])) {
            continue;
        }
        Batch batch{objects[index], &part, firstInstance + index, 1, static_cast<int>(records.size())};
        for (const ObjectState* hole : cuttersOf(part, *objects[index], frame)) {
            records.emplace_back(plan(hole->pose.position), hole->holeRadius, 0);
            ++batch.cutterCount;
        }
        (isBlended ? pass.blended : pass.opaque).push_back(batch);
    }
}

void DrawList::addNet(const ObjectState& object, const NetDef& net, bool showsStrain) {
    nets.push_back(
        {&object, &required(object.model().net).part, instances.size(), 1, static_cast<int>(records.size())});
    instances.push_back({object.pose.matrix(), {}});
    const std::vector<Vec3> knots = localKnotsOf(object);
    const std::vector<Quat> turns = knotTurns(net, knots);
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        const Quat& turn = turns[knot];
        records.emplace_back(turn.x, turn.y, turn.z, turn.w);
        records.emplace_back(knots[knot] - turn * net.knots[knot], 0);
    }
    for (const NetDef::Link& cord : showsStrain ? net.cords : std::span<const NetDef::Link>()) {
        const Vec3& from = object.knots[cord.a];
        const Vec3& to = object.knots[cord.b];
        const double strain = glm::distance(from, to) / net.restLength(cord) - 1;
        tubes.push_back({{from, net.cordRadius}, {to, thinnestCordPixels}, linearColor(strainColor(strain), 1)});
    }
}

} // namespace hoophole
