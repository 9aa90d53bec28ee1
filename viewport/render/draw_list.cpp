#include "viewport/render/draw_list.h"

#include "core/playback/net_pose.h"
#include "core/sim/math/required.h"
#include "core/sim/net/knot_rotations.h"
#include "core/sim/search/circle_index.h"
#include "core/stage/cutting.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <map>

namespace hoophole {
namespace {

constexpr double thinnestCordPixels = 1.1;

/// The objects of one shape, in the frame's order.
struct Group {
    struct Item {
        const ObjectState* object;
        std::size_t palette; ///< Where the colours of its parts start, in `colors`.
    };

    const std::shared_ptr<const Prefab>* shape;
    std::optional<double> radius; ///< Of a sphere that holds one of them. Only props have it, and are culled.
    std::vector<Item> items;
    std::vector<glm::vec3> colors; ///< Of each part of each of their prefabs.

    [[nodiscard]] const std::vector<Part>& parts() const { return (*shape)->model.parts; }
};

/// Leaves out the objects that have no parts, such as groups and arrays.
std::vector<Group> groupByShape(const Frame& frame, SharedShapes& shapes) {
    struct Place {
        std::size_t group;
        std::size_t palette;
    };
    std::vector<Group> groups;
    std::map<std::pair<const Prefab*, bool>, std::size_t> groupOf;
    std::unordered_map<const Prefab*, Place> placeOf;
    for (const ObjectState& object : frame.objects) {
        if (object.model().parts.empty()) {
            continue;
        }
        const auto [known, isNewPrefab] = placeOf.try_emplace(object.prefab.get());
        if (isNewPrefab) {
            const std::shared_ptr<const Prefab>& shape = shapes.of(object.prefab);
            const bool isProp = object.body().prop.has_value();
            const auto [entry, isNewShape] = groupOf.try_emplace({shape.get(), isProp}, groups.size());
            if (isNewShape) {
                groups.push_back({&shape, isProp ? std::optional(object.prefab->reach()) : std::nullopt});
            }
            std::vector<glm::vec3>& colors = groups[entry->second].colors;
            known->second = {entry->second, colors.size()};
            for (const Part& part : object.model().parts) {
                colors.emplace_back(linearColor(part.material.color, 1));
            }
        }
        groups[known->second.group].items.push_back({&object, known->second.palette});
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

class DrawList::Builder {
public:
    Builder(DrawList& list, const Frame& frame, const Overlay& overlay, std::span<const Frustum> views)
        : m_list(list), m_views(views), m_showsGlass(overlay.shading == Shading::Shaded), m_outlined(overlay.outlined),
          m_holes(openHolesOf(frame)) {
        std::ranges::sort(m_outlined);
        m_holeIndex.assign(0, m_holes.size(), [&](std::size_t hole) {
            return std::pair(plan(m_holes[hole]->pose.position), m_holes[hole]->holeRadius);
        });
    }

    void add(const Group& group) {
        m_instances.assign(group.items.size(), std::nullopt);
        m_shown.clear();
        m_cuts.clear();
        for (std::size_t view = 0; view < m_views.size(); ++view) {
            const std::size_t first = addInstances(group, [&](const ObjectState& object) {
                return !group.radius || m_views[view].shows(object.pose.position, *group.radius);
            });
            for (std::size_t part = 0; part < group.parts().size() && !m_shown.empty(); ++part) {
                addPart(group, part, first, m_list.passes[view], view + 1 == m_views.size());
            }
        }
        const std::size_t first = addInstances(
            group, [&](const ObjectState& object) { return std::ranges::binary_search(m_outlined, object.id); });
        for (std::size_t part = 0; part < group.parts().size() && !m_shown.empty(); ++part) {
            m_list.outlined.push_back(batchOf(group, part, m_shown.front(), first, m_shown.size()));
        }
    }

    void addNet(const ObjectState& object, const NetDef& net, bool showsStrain) {
        const Part* part = &required(object.model().net).part;
        m_list.nets.push_back(
            {&object, part, &object.prefab, part, m_list.instances.size(), 1, static_cast<int>(m_list.records.size())});
        m_list.instances.push_back({object.pose.matrix(), {}});
        const std::vector<Vec3> knots = localKnotsOf(object);
        const KnotRotations& rotations = m_knotRotations.try_emplace(&net, net).first->second;
        for (std::size_t knot = 0; knot < knots.size(); ++knot) {
            const Quat turn = rotations.of(knot, knots);
            m_list.records.emplace_back(turn.x, turn.y, turn.z, turn.w);
            m_list.records.emplace_back(knots[knot] - turn * net.knots[knot], 0);
        }
        for (const NetDef::Link& cord : showsStrain ? net.cords : std::span<const NetDef::Link>()) {
            const Vec3& from = object.knots[cord.a];
            const Vec3& to = object.knots[cord.b];
            const double strain = glm::distance(from, to) / net.restLength(cord) - 1;
            m_list.tubes.push_back(
                {{from, net.cordRadius}, {to, thinnestCordPixels}, linearColor(strainColor(strain), 1)});
        }
    }

private:
    /// Makes the items that pass the test the shown ones, and returns the first of their instances. Those of the view
    /// before are used again if the items are the same.
    template <class Test>
    std::size_t addInstances(const Group& group, Test passes) {
        m_shown.swap(m_shownBefore);
        m_shown.clear();
        for (std::size_t item = 0; item < group.items.size(); ++item) {
            if (passes(*group.items[item].object)) {
                m_shown.push_back(item);
            }
        }
        if (m_shown != m_shownBefore) {
            for (const std::size_t item : m_shown) {
                std::optional<Instance>& instance = m_instances[item];
                m_list.instances.push_back(instance ? *instance
                                                    : instance.emplace(instanceOf(*group.items[item].object)));
            }
        }
        return m_list.instances.size() - m_shown.size();
    }

    /// A body darkens as it sinks down a hole, and is nearly gone by the time that it is consumed.
    [[nodiscard]] Instance instanceOf(const ObjectState& object) const {
        if (!object.body().isDynamic()) {
            return {glm::scale(object.pose.matrix(), object.scale()), glm::vec2(0)};
        }
        const Vec2 place = plan(object.pose.position);
        std::size_t first = m_holes.size();
        m_holeIndex.forEachNear(place, 0, [&](std::size_t hole) {
            if (const Vec2 apart = place - plan(m_holes[hole]->pose.position);
                glm::dot(apart, apart) < squared(m_holes[hole]->holeRadius)) {
                first = std::min(first, hole);
            }
        });
        const ObjectState* hole = first < m_holes.size() ? m_holes[first] : nullptr;
        return {object.pose.matrix(),
                hole != nullptr
                    ? glm::vec2(hole->pose.position.y, std::max(required(hole->body().hole).consumeDepth, 1.0))
                    : glm::vec2(0)};
    }

    static Batch batchOf(const Group& group, std::size_t part, std::size_t item, std::size_t firstInstance,
                         std::size_t count) {
        const ObjectState* object = group.items[item].object;
        return {object, &object->model().parts[part], group.shape, &group.parts()[part], firstInstance, count};
    }

    void addPart(const Group& group, std::size_t index, std::size_t firstInstance, Pass& pass, bool isCamera) {
        const Part& part = group.parts()[index];
        const bool isBlended = m_showsGlass && part.material.alphaMode == AlphaMode::Blend;
        if (!isBlended && !part.sheet && !part.linesHole) {
            pass.opaque.push_back(batchOf(group, index, m_shown.front(), firstInstance, m_shown.size()));
            pass.opaque.back().firstColor = isCamera ? addColors(group, index) : std::nullopt;
            return;
        }
        for (std::size_t place = 0; place < m_shown.size() && (isCamera || !isBlended); ++place) {
            if (Batch batch = batchOf(group, index, m_shown[place], firstInstance + place, 1);
                isShown(part, *batch.object)) {
                std::tie(batch.firstRecord, batch.cutterCount) = addCutters(*batch.part, *batch.object);
                (isBlended ? pass.blended : pass.opaque).push_back(batch);
            }
        }
    }

    /// Returns the first, or nothing if the shown items have this part in one colour.
    std::optional<std::size_t> addColors(const Group& group, std::size_t part) {
        const auto colorOf = [&](std::size_t item) { return group.colors[group.items[item].palette + part]; };
        if (std::ranges::adjacent_find(m_shown, std::not_equal_to(), colorOf) == m_shown.end()) {
            return std::nullopt;
        }
        std::ranges::transform(m_shown, std::back_inserter(m_list.colors), colorOf);
        return m_list.colors.size() - m_shown.size();
    }

    /// Returns the first record and their number. Every pass shares them.
    std::pair<int, int> addCutters(const Part& part, const ObjectState& object) {
        const auto [known, isNew] = m_cuts.try_emplace({&object, &part}, static_cast<int>(m_list.records.size()), 0);
        for (const ObjectState* hole : isNew ? cuttersOf(part, object, m_holes) : std::vector<const ObjectState*>()) {
            m_list.records.emplace_back(plan(hole->pose.position), hole->holeRadius, 0);
            ++known->second.second;
        }
        return known->second;
    }

    DrawList& m_list;
    std::span<const Frustum> m_views;
    bool m_showsGlass;
    std::vector<ObjectId> m_outlined; // Sorted.
    std::map<const NetDef*, KnotRotations> m_knotRotations;
    std::vector<const ObjectState*> m_holes;
    CircleIndex m_holeIndex;

    // Of the group that is being added.
    std::vector<std::optional<Instance>> m_instances; // Of each item, once a view has shown it.
    std::vector<std::size_t> m_shown;
    std::vector<std::size_t> m_shownBefore;
    std::map<std::pair<const ObjectState*, const Part*>, std::pair<int, int>> m_cuts;
};

DrawList::DrawList(const Frame& frame, const Overlay& overlay, std::span<const Frustum> views, const Vec3& eye,
                   double pixelRatio, SharedShapes& shapes)
    : passes(views.size()) {
    instances.reserve(frame.objects.size());
    Builder builder(*this, frame, overlay, views);
    for (const ObjectState& object : frame.sceneObjects()) {
        if (const std::optional<NetDef>& net = object.body().net) {
            builder.addNet(object, *net, overlay.cordStrain);
        }
    }
    for (const Group& group : groupByShape(frame, shapes)) {
        builder.add(group);
    }
    for (Pass& pass : passes) {
        sortBatches(pass, eye);
    }
    for (const std::vector<Overlay::Line>* lines : {&overlay.lines, &overlay.seeThroughLines}) {
        for (const Overlay::Line& line : *lines) {
            tubes.push_back(
                {{line.from, 0}, {line.to, line.width * pixelRatio}, linearColor(line.color, line.opacity)});
        }
    }
}

} // namespace hoophole
