#include "core/stage/layout.h"

#include <bit>
#include <ranges>

HOOPHOLE_TEXT_CONTEXT(Scene)

namespace hoophole {
namespace {

/// No copy lies further than this from its array, so that the deepest nesting stays within the simulation's range.
constexpr double widestArray = 2 * furthestPlace;

/// What one of the scene's objects amounts to, with all that is inside it.
struct Subtree {
    std::vector<Slot> slots; ///< Of an array.
    Bounds bounds;           ///< In the parent's frame. Only known inside an array.
    double count = 1;
    std::shared_ptr<const Error> fault;
    std::vector<ObjectId> children;
    Pose pose; ///< In the parent's frame.
    bool isRepeated = false;
    int lastNumber = 1; ///< In the names of its copies.

    /// Where its children appear: once, unless it is an array.
    [[nodiscard]] std::span<const Slot> places() const {
        static const Slot only;
        return slots.empty() ? std::span(&only, 1) : std::span(slots);
    }
};

class Layout {
public:
    explicit Layout(const Scene& scene) : m_scene(scene), m_subtrees(scene.objects().size()) {
        for (const SceneObject& object : scene.objects()) {
            subtreeOf(object.id).pose = object.pose();
            if (object.parent != worldId) {
                subtreeOf(object.parent).children.push_back(object.id);
            }
        }
    }

    /// From the leaves up, since an array's automatic spacing depends on what is in it.
    void measure(const std::function<Bounds(const SceneObject&)>& boundsOf) {
        const std::vector<ObjectId> order = m_scene.withDescendants(m_scene.childrenOf(worldId));
        for (const ObjectId id : order) {
            const SceneObject* parent = m_scene.find(m_scene.find(id)->parent);
            subtreeOf(id).isRepeated =
                parent != nullptr && (parent->type->slotsFor != nullptr || subtreeOf(parent->id).isRepeated);
        }
        for (const ObjectId id : std::views::reverse(order)) {
            const SceneObject& object = *m_scene.find(id);
            Subtree& subtree = subtreeOf(id);
            Bounds contents;
            double count = 0;
            for (const ObjectId child : subtree.children) {
                contents.include(subtreeOf(child).bounds);
                count += subtreeOf(child).count;
            }
            if (object.type->slotsFor != nullptr) {
                subtree.slots = object.type->slotsFor(object.params, contents, count > 0 ? mostCopies : 1);
                admit(subtree, count);
            }
            subtree.count += count * static_cast<double>(subtree.places().size());
            if (subtree.isRepeated) {
                Bounds own = boundsOf(object);
                for (const Slot& slot : contents.empty() ? std::span<const Slot>() : subtree.places()) {
                    own.include(contents.placed(slot.pose));
                }
                subtree.bounds = own.empty() ? own : own.placed(subtree.pose);
            }
        }
    }

    std::vector<Instance> place() {
        const std::size_t count = m_subtrees.size() + static_cast<std::size_t>(m_copies);
        std::vector<Instance> instances;
        instances.reserve(count);
        instances.resize(m_subtrees.size());
        std::vector<std::size_t> waiting;
        waiting.reserve(count);
        for (const ObjectId id : m_scene.childrenOf(worldId)) {
            const SceneObject& object = *m_scene.find(id);
            instances[waiting.emplace_back(indexOf(id))] = {id, &object, object.name, worldId, {}, subtreeOf(id).pose};
        }
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            const Subtree& subtree = subtreeOf(instances[waiting[next]].source->id);
            instances[waiting[next]].fault = subtree.fault;
            if (subtree.children.empty()) {
                continue;
            }
            const Instance parent = instances[waiting[next]];
            for (const Slot& slot : subtree.places()) {
                const Pose frame = parent.source->type->slotsFor != nullptr ? parent.pose * slot.pose : parent.pose;
                const bool isFirst = &slot == subtree.places().data() && parent.id == parent.source->id;
                for (const ObjectId id : subtree.children) {
                    const SceneObject& child = *m_scene.find(id);
                    const std::size_t index = waiting.emplace_back(isFirst ? indexOf(id) : instances.size());
                    Instance instance{isFirst ? id : firstCopyId + index - m_subtrees.size(),
                                      &child,
                                      isFirst ? child.name : nameForCopy(child),
                                      parent.id,
                                      frame,
                                      frame * subtreeOf(id).pose,
                                      parent.delay + slot.delay};
                    (isFirst ? instances[index] : instances.emplace_back()) = std::move(instance);
                }
            }
        }
        numberCopies(instances);
        return instances;
    }

private:
    [[nodiscard]] std::size_t indexOf(ObjectId id) const {
        return static_cast<std::size_t>(m_scene.find(id) - m_scene.objects().data());
    }

    Subtree& subtreeOf(ObjectId id) { return m_subtrees[indexOf(id)]; }

    /// Those of one source keep their order. Only keys are sorted, since an instance is slow to move.
    static void sortBySource(std::span<Instance> copies) {
        std::vector<std::pair<const SceneObject*, std::size_t>> order;
        order.reserve(copies.size());
        for (const Instance& copy : copies) {
            order.emplace_back(copy.source, order.size());
        }
        std::ranges::sort(order);
        std::vector<Instance> sorted;
        sorted.reserve(copies.size());
        for (const auto& [source, index] : order) {
            sorted.push_back(std::move(copies[index]));
        }
        std::ranges::move(sorted, copies.begin());
    }

    /// Gives each source a block of ids for its copies, so that an edit to one array during play leaves the others'
    /// alone. In a scene whose ids are too high for that, they are packed, in the same order.
    void numberCopies(std::vector<Instance>& instances) const {
        constexpr ObjectId block = std::bit_ceil(mostCopies);
        const std::span copies = std::span(instances).subspan(m_subtrees.size());
        sortBySource(copies);
        const bool hasRoom = copies.empty() || copies.back().source->id < firstCopyId / block;
        std::vector<ObjectId> renumbered(copies.size());
        ObjectId next = firstCopyId;
        for (Instance& copy : copies) {
            next = hasRoom ? std::max(next, firstCopyId + copy.source->id * block) : next;
            renumbered[std::exchange(copy.id, next) - firstCopyId] = next;
            ++next;
        }
        for (Instance& copy : copies) {
            copy.parent = copy.parent >= firstCopyId ? renumbered[copy.parent - firstCopyId] : copy.parent;
        }
    }

    /// Each slot holds `count` objects.
    void admit(Subtree& array, double count) {
        const double added = count * static_cast<double>(array.slots.size() - 1);
        if (m_copies + added > mostCopies) {
            array.fault =
                std::make_shared<const Error>(fail("takes the scene past its limit of {0} copies", mostCopies).value());
        } else if (std::ranges::any_of(
                       array.slots, [](const Slot& slot) { return glm::length(slot.pose.position) > widestArray; })) {
            array.fault = std::make_shared<const Error>(
                fail("its copies would lie more than {0} m from it", widestArray).value());
        }
        array.slots.resize(array.fault ? 1 : array.slots.size());
        m_copies += array.fault ? 0 : added;
    }

    /// `Cone_2`, `Cone_3` and so on. Such names of a city are those of its props.
    std::string nameForCopy(const SceneObject& source) {
        for (int& number = subtreeOf(source.id).lastNumber;;) {
            if (std::string name = source.name + (source.type->hasMembers ? "_Copy" : "_") + std::to_string(++number);
                !m_scene.hasName(name)) {
                return name;
            }
        }
    }

    const Scene& m_scene;
    std::vector<Subtree> m_subtrees; // In the scene's order.
    double m_copies = 0;             // That the arrays measured so far make.
};

} // namespace

std::vector<Instance> layOut(const Scene& scene, const std::function<Bounds(const SceneObject&)>& boundsOf) {
    Layout layout(scene);
    if (std::ranges::any_of(scene.objects(),
                            [](const SceneObject& object) { return object.type->slotsFor != nullptr; })) {
        layout.measure(boundsOf);
    }
    return layout.place();
}

Pose frameOf(const ObjectState& object, const Scene& scene) {
    return object.pose * scene.find(object.source)->pose().inverse();
}

} // namespace hoophole
