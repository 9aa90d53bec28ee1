#pragma once

#include "godot_classes.h"

// The engine's methods that links call.
namespace hoophole::godot {

namespace node3d {
inline const EngineMethod<Transform3d()> globalTransform{"Node3D", "get_global_transform", 3229777777};
inline const EngineMethod<void(Transform3d)> setGlobalTransform{"Node3D", "set_global_transform", 2952846383};
} // namespace node3d

namespace body3d {
inline const EngineMethod<Rid()> rid{"CollisionObject3D", "get_rid", 2944877500};
inline const EngineMethod<std::uint32_t()> layer{"CollisionObject3D", "get_collision_layer", 3905245786};
inline const EngineMethod<std::uint32_t()> mask{"CollisionObject3D", "get_collision_mask", 3905245786};
inline const EngineMethod<PackedInt32Array()> shapeOwners{"CollisionObject3D", "get_shape_owners", 969006518};
inline const EngineMethod<bool(int)> isShapeDisabled{"CollisionObject3D", "is_shape_owner_disabled", 1116898809};
inline const EngineMethod<Array()> exceptions{"PhysicsBody3D", "get_collision_exceptions", 2915620761};
inline const EngineMethod<bool(int)> axisLock{"PhysicsBody3D", "get_axis_lock", 2264617709};
inline const EngineMethod<void(Vector3)> setCharacterVelocity{"CharacterBody3D", "set_velocity", 3460891852};
} // namespace body3d

namespace rigid {
inline const EngineMethod<Vector3()> velocity{"RigidBody3D", "get_linear_velocity", 3360562783};
inline const EngineMethod<void(Vector3)> setVelocity{"RigidBody3D", "set_linear_velocity", 3460891852};
inline const EngineMethod<Vector3()> spin{"RigidBody3D", "get_angular_velocity", 3360562783};
inline const EngineMethod<void(Vector3)> setSpin{"RigidBody3D", "set_angular_velocity", 3460891852};
inline const EngineMethod<void(Vector3)> applyImpulse{"RigidBody3D", "apply_central_impulse", 3460891852};
inline const EngineMethod<void(Vector3)> applyTorqueImpulse{"RigidBody3D", "apply_torque_impulse", 3460891852};
inline const EngineMethod<bool()> isSleeping{"RigidBody3D", "is_sleeping", 36873697};
inline const EngineMethod<void(bool)> setSleeping{"RigidBody3D", "set_sleeping", 2586408642};
inline const EngineMethod<bool()> isFrozen{"RigidBody3D", "is_freeze_enabled", 36873697};
inline const EngineMethod<double()> mass{"RigidBody3D", "get_mass", 1740695150};
inline const EngineMethod<double()> gravityScale{"RigidBody3D", "get_gravity_scale", 1740695150};
inline const EngineMethod<bool()> monitorsContacts{"RigidBody3D", "is_contact_monitor_enabled", 36873697};
inline const EngineMethod<bool()> hasCustomIntegrator{"RigidBody3D", "is_using_custom_integrator", 2240911060};
inline const EngineMethod<bool()> locksRotation{"RigidBody3D", "is_lock_rotation_enabled", 36873697};
} // namespace rigid

namespace state3d {
inline const EngineMethod<Transform3d()> transform{"PhysicsDirectBodyState3D", "get_transform", 3229777777};
inline const EngineMethod<void(Transform3d)> setTransform{"PhysicsDirectBodyState3D", "set_transform", 2952846383};
inline const EngineMethod<Vector3()> velocity{"PhysicsDirectBodyState3D", "get_linear_velocity", 3360562783};
inline const EngineMethod<void(Vector3)> setVelocity{"PhysicsDirectBodyState3D", "set_linear_velocity", 3460891852};
inline const EngineMethod<Vector3()> spin{"PhysicsDirectBodyState3D", "get_angular_velocity", 3360562783};
inline const EngineMethod<void(Vector3)> setSpin{"PhysicsDirectBodyState3D", "set_angular_velocity", 3460891852};
inline const EngineMethod<Vector3()> gravity{"PhysicsDirectBodyState3D", "get_total_gravity", 3360562783};
inline const EngineMethod<double()> step{"PhysicsDirectBodyState3D", "get_step", 1740695150};
inline const EngineMethod<void(bool)> setSleeping{"PhysicsDirectBodyState3D", "set_sleep_state", 2586408642};
} // namespace state3d

namespace server {
inline Object physics() {
    static const Object server = singleton("PhysicsServer3D");
    return server;
}
inline const EngineMethod<Rid(Rid)> space{"PhysicsServer3D", "body_get_space", 3814569979};
constexpr int linearVelocity = 1; // These two are of BodyState.
constexpr int angularVelocity = 2;
inline const EngineMethod<Variant(Rid, int)> state{"PhysicsServer3D", "body_get_state", 1850449534};
inline const EngineMethod<std::uint32_t(Rid)> mask{"PhysicsServer3D", "body_get_collision_mask", 2198884583};
inline const EngineMethod<void(Rid, std::uint32_t)> setMask{"PhysicsServer3D", "body_set_collision_mask", 3411492887};
inline const EngineMethod<void(Rid, std::uint32_t)> setLayer{"PhysicsServer3D", "body_set_collision_layer", 3411492887};
inline const EngineMethod<void(Rid, Rid)> addException{"PhysicsServer3D", "body_add_collision_exception", 395945892};
inline const EngineMethod<void(Rid, Rid)> removeException{"PhysicsServer3D", "body_remove_collision_exception",
                                                          395945892};
inline const EngineMethod<void(Rid, Callable, Variant)> setCallback{"PhysicsServer3D",
                                                                    "body_set_force_integration_callback", 3059434249};
} // namespace server

namespace skeleton3d {
inline const EngineMethod<void(int, Vector3)> setPosition{"Skeleton3D", "set_bone_pose_position", 1530502735};
inline const EngineMethod<void(int, Quaternion)> setRotation{"Skeleton3D", "set_bone_pose_rotation", 2823819782};
} // namespace skeleton3d

} // namespace hoophole::godot
