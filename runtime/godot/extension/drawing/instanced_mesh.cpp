#include "../godot_classes.h"
#include "../native_classes.h"
#include "batcher.h"

#include <memory>

namespace hoophole::godot {
namespace {

// Node3D's notifications.
constexpr int enteredWorld = 41;
constexpr int exitedWorld = 42;
constexpr int visibilityChanged = 43;
constexpr int transformChanged = 2000;

/// The one that every mesh in a tree shares. It lasts as long as any of them is there.
std::shared_ptr<Batcher> sharedBatcher() {
    static std::weak_ptr<Batcher> known;
    std::shared_ptr<Batcher> batcher = known.lock();
    if (!batcher) {
        batcher = std::make_shared<Batcher>();
        known = batcher;
    }
    return batcher;
}

class InstancedMesh {
public:
    static constexpr const char* className = "HoopholeMesh";
    static constexpr const char* parentName = "MeshInstance3D";

    explicit InstancedMesh(Object node) : m_mesh{.node = node} {}

    void notify(int what) {
        if (what == enteredWorld) {
            m_batcher = sharedBatcher();
            m_batcher->add(m_mesh);
        } else if (what == exitedWorld && m_batcher) {
            m_batcher->remove(m_mesh);
            m_batcher.reset();
        } else if (what == transformChanged || what == visibilityChanged) {
            noteChange();
        }
    }

    bool set(const StringName&, const Variant&) {
        noteChange();
        return false;
    }

    [[nodiscard]] bool isInstanced() const { return m_mesh.isAllowed; }
    void setInstanced(bool instanced) {
        m_mesh.isAllowed = instanced;
        noteChange();
    }

private:
    void noteChange() {
        if (m_batcher) {
            m_batcher->noteChange(m_mesh);
        }
    }

    BatchedNode m_mesh;
    std::shared_ptr<Batcher> m_batcher; // Null outside a world.
};

} // namespace

void registerInstancedMesh() {
    ClassBinder<InstancedMesh> binder;
    binder.method("set_instanced", [](InstancedMesh& self, bool instanced) { self.setInstanced(instanced); });
    binder.method("is_instanced", [](InstancedMesh& self) { return self.isInstanced(); });
    binder.property<bool>("instanced", "set_instanced", "is_instanced");
}

} // namespace hoophole::godot
