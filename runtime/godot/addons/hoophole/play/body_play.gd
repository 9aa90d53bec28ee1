@tool
class_name HoopholeBodyPlay
extends HoopholePlay
## What balls and props share. The extension passes on their poses, their velocities and their freezing.

const _AXES: Array[PhysicsServer3D.BodyAxis] = [
	PhysicsServer3D.BODY_AXIS_LINEAR_X, PhysicsServer3D.BODY_AXIS_LINEAR_Y, PhysicsServer3D.BODY_AXIS_LINEAR_Z,
	PhysicsServer3D.BODY_AXIS_ANGULAR_X, PhysicsServer3D.BODY_AXIS_ANGULAR_Y, PhysicsServer3D.BODY_AXIS_ANGULAR_Z,
]

var body: RigidBody3D

var _hand: Node3D
var _is_in_hand: bool = false # Even if that has just been freed.
var _carrier: RID # The body that the hand belongs to, if this has given the two a collision exception.
var _engine_inertia: Vector3


func _init(of: RigidBody3D) -> void:
	super(of)
	body = of


func touch() -> void:
	if is_active:
		simulation.roster.touch(self)


func needs_engine() -> bool:
	if body.freeze:
		return false
	if body.get_instance_id() in simulation.roster.jointed or body.get(&"use_godot_physics"):
		return true
	return body.custom_integrator or body.lock_rotation or _AXES.any(body.get_axis_lock)


func hold(hand: Node3D) -> void:
	_set_hand(hand)
	body.freeze = true
	if hand != null and body.is_inside_tree():
		prepare(0.0)
		body.reset_physics_interpolation()
	touch()


func release() -> void:
	if body.freeze:
		var has_object: bool = id != 0 and native.is_present(id)
		set_going(native.velocity_of(id) if has_object else Vector3.ZERO, native.spin_of(id) if has_object else Vector3.ZERO)


func set_going(velocity: Vector3, spin: Vector3) -> void:
	_set_hand(null)
	body.freeze = false
	body.sleeping = false
	body.linear_velocity = velocity
	body.angular_velocity = spin
	if id != 0:
		native.take_velocities(id)


func is_busy() -> bool:
	return _is_in_hand


func prepare(_delta: float) -> void:
	if body.freeze and is_instance_valid(_hand) and _hand.is_inside_tree():
		body.global_transform = _hand.global_transform.orthonormalized()
	elif _is_in_hand and not (body.freeze and is_instance_valid(_hand)):
		_set_hand(null)
		release()
		touch()


func kept_properties() -> Array[StringName]:
	return [&"mass", &"freeze", &"gravity_scale", &"collision_layer", &"collision_mask"]


func kept() -> Dictionary:
	var values: Dictionary = {"hand": body.get_path_to(_hand)} if is_instance_valid(_hand) and _hand.is_inside_tree() else {}
	if id == 0 and not is_active:
		values.merge({"velocity": body.linear_velocity * native.frame().basis, "spin": body.angular_velocity * native.frame().basis})
	return values


func adopt(restored_id: int, kept_values: Dictionary) -> void:
	_adopt_hand(kept_values)
	super(restored_id, kept_values)


func adopt_without_object(kept_values: Dictionary) -> void:
	_adopt_hand(kept_values)
	if "velocity" in kept_values:
		body.linear_velocity = native.frame().basis * kept_values["velocity"]
		body.angular_velocity = native.frame().basis * kept_values["spin"]


func _adopt_hand(kept_values: Dictionary) -> void:
	var hand: NodePath = kept_values.get("hand", NodePath())
	_set_hand(body.get_node_or_null(hand) as Node3D)


## What is held would otherwise block the character that carries it, and push it away.
func _set_hand(hand: Node3D) -> void:
	_hand = hand
	_is_in_hand = hand != null
	if _carrier.is_valid():
		PhysicsServer3D.body_remove_collision_exception(body.get_rid(), _carrier)
		_carrier = RID()
	var above: Node = hand
	while above != null and above is not CharacterBody3D and above is not RigidBody3D:
		above = above.get_parent()
	var carrier: PhysicsBody3D = above as PhysicsBody3D
	if carrier != null and carrier not in body.get_collision_exceptions():
		_carrier = carrier.get_rid()
		PhysicsServer3D.body_add_collision_exception(body.get_rid(), _carrier)


func _wanted_layers() -> Array[int]:
	return _layers_of(body, body.collision_mask)


func _link() -> void:
	native.link(id, body, true, _reach())


## From its origin to its furthest point.
func _reach() -> float:
	return 0.0


func _start(is_claim: bool) -> void:
	if not is_claim or body.linear_velocity != Vector3.ZERO or body.angular_velocity != Vector3.ZERO:
		_send_motion()


## The engine turns the game's torques into spin, so it needs the simulation's inertia.
func _set_engine_inertia(inertia: Vector3) -> void:
	if inertia != _engine_inertia:
		_engine_inertia = inertia
		PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, inertia)


func _send_motion() -> void:
	if body.linear_velocity != Vector3.ZERO or body.angular_velocity != Vector3.ZERO:
		native.take_velocities(id)
	native.read_link(id)
