class_name HoopholeGuestMovers
extends RefCounted
## The game's own rigid bodies, vehicles, characters and animatable bodies. Each is a guest for as long as it is in the
## world, because it may run into what sleeps. The extension places them, and gives them their impulses.

## A body has become a guest or has stopped being one, or its collision exceptions may have changed.
signal changed(body: PhysicsBody3D)

## As in the extension.
enum Kind { RIGID, CHARACTER, ANIMATED, FROZEN }
## As in hh_guest.
enum Flag { UPRIGHT = 1, AVOIDS_HOLES = 2, COUNTS = 4, STOPS_HOLES = 8 }

const _CHARACTER_MASS: float = 70.0
## How many bodies are checked in each frame for a change of shape, material or group.
const _CHECKED: int = 4
## A body that has left the simulation by falling joins it again once it is this much higher.
const _RISE: float = 0.5


class Mover:
	var body: PhysicsBody3D
	## 0 while it is not a guest.
	var id: int = 0
	var kind: Kind
	var fingerprint: int
	var traits: PackedFloat64Array
	var layers: Vector2i
	var clearance: float


## Of the rigid bodies among them.
var rigid_count: int = 0

var _native: HoopholeNative
var _space: RID
var _movers: Dictionary[int, Mover] = {} # By instance id.
var _by_id: Dictionary[int, Mover] = {}
var _urgent: Dictionary[int, bool] = {} # Those that have entered or left the tree.
var _watch: HoopholeBodyWatch = HoopholeBodyWatch.new()
var _turns: Array[int] = []
var _fallen: Dictionary[int, float] = {} # The heights at which they were consumed or lost.


func _init(native: HoopholeNative, space: RID) -> void:
	_native = native
	_space = space


func add(body: PhysicsBody3D) -> void:
	var key: int = body.get_instance_id()
	if key not in _movers:
		_movers[key] = Mover.new()
		_movers[key].body = body
		_watch.add(body, false)
		if not body.tree_exiting.is_connected(_on_exiting):
			body.tree_exiting.connect(_on_exiting.bind(key))
	_urgent[key] = true


func remove(key: int) -> void:
	if key in _movers:
		_withdraw(_movers[key])
		_movers.erase(key)
		_watch.remove(key)
		_fallen.erase(key)


func node_of(id: int) -> PhysicsBody3D:
	return _by_id[id].body if id in _by_id and is_instance_valid(_by_id[id].body) else null


## 0 if it is not a guest.
func id_of(body: Object) -> int:
	return _movers[body.get_instance_id()].id if body.get_instance_id() in _movers else 0


func ids() -> PackedInt32Array:
	return PackedInt32Array(_by_id.keys())


func is_taken_over(body: PhysicsBody3D) -> bool:
	return id_of(body) != 0 and _native.flags_of(id_of(body)) & HoopholePlay.TAKEN_OVER != 0


func has_fallen(body: PhysicsBody3D) -> bool:
	return body.get_instance_id() in _fallen


## Those that are guests, and those that have fallen.
func bodies() -> Array[PhysicsBody3D]:
	var found: Array[PhysicsBody3D] = []
	for key: int in _movers:
		if is_instance_valid(_movers[key].body) and _movers[key].body.is_inside_tree() and (_movers[key].id != 0 or key in _fallen):
			found.append(_movers[key].body)
	return found


## Leaves their guests in the simulation. Each body that is not given one by [method adopt] then gets a new one.
func unlink_all() -> void:
	for mover: Mover in _by_id.values():
		_unlink(mover)
	_fallen.clear()
	for key: int in _movers:
		_urgent[key] = true


## Gives a body a guest of a restored state. With the id 0, it had been consumed or lost.
func adopt(body: PhysicsBody3D, id: int, traits: PackedFloat64Array) -> void:
	add(body)
	var mover: Mover = _movers[body.get_instance_id()]
	if id == 0:
		_fallen[body.get_instance_id()] = body.global_position.y
		return
	_urgent.erase(body.get_instance_id())
	var shapes: HoopholeGuestShapes = _measure(mover)
	mover.traits = traits
	mover.layers = Vector2i(body.collision_layer, body.collision_mask)
	_link(mover, id, shapes)
	_native.adopt(id)


func traits_of(body: PhysicsBody3D) -> PackedFloat64Array:
	return _movers[body.get_instance_id()].traits


## For a guest that has been consumed or lost.
func drop(id: int) -> void:
	var mover: Mover = _by_id[id]
	_unlink(mover)
	if is_instance_valid(mover.body):
		_fallen[mover.body.get_instance_id()] = mover.body.global_position.y


## Comes before the extension reads the nodes.
func prepare() -> void:
	for key: int in _fallen.keys():
		var body: Node3D = instance_from_id(key)
		if body == null or not body.is_inside_tree() or body.global_position.y > _fallen[key] + _RISE:
			_fallen.erase(key)
			_urgent[key] = true
	for key: int in _watch.take_changed():
		_urgent[key] = true
	for count: int in mini(_CHECKED, _movers.size()):
		if _turns.is_empty():
			_turns = _movers.keys()
		_urgent[_turns.pop_back()] = true
	var keys: Array[int] = _urgent.keys()
	_urgent.clear()
	for key: int in keys:
		if key in _movers and key not in _fallen:
			_check(key)


## The extension has seen the game change the node of this id.
func note_change(id: int) -> void:
	if id in _by_id:
		var body: PhysicsBody3D = _by_id[id].body
		_check(body.get_instance_id())
		changed.emit(body)


func _on_exiting(key: int) -> void:
	_urgent[key] = true


func _check(key: int) -> void:
	var mover: Mover = _movers[key]
	if not is_instance_valid(mover.body) or not mover.body.is_inside_tree() or mover.body.get_world_3d().space != _space:
		remove(key)
		return
	var body: PhysicsBody3D = mover.body
	if PhysicsServer3D.body_get_direct_state(body.get_rid()) == null: # It is disabled.
		_withdraw(mover)
		return
	var fingerprint: int = HoopholeGuestShapes.fingerprint_of(body.get_rid(), body, body.global_transform)
	if fingerprint != mover.fingerprint or _kind_of(body) != mover.kind:
		_withdraw(mover)
		_admit(mover)
	if mover.id == 0:
		return
	var traits: PackedFloat64Array = _traits_for(mover)
	if range(traits.size()).any(func(index: int) -> bool: return absf(traits[index] - mover.traits[index]) > 1e-3 * absf(traits[index]) + 1e-5):
		mover.traits = traits
		if not _native.set_guest(mover.id, traits):
			push_error("Hoophole: %s keeps its former mass and surface: %s." % [body.get_path(), _native.error()])
	if mover.layers != Vector2i(body.collision_layer, body.collision_mask):
		mover.layers = Vector2i(body.collision_layer, body.collision_mask)
		_native.set_layers(mover.id, body.collision_layer, body.collision_mask)


func _admit(mover: Mover) -> void:
	var shapes: HoopholeGuestShapes = _measure(mover)
	if shapes.parts.is_empty():
		return
	mover.traits = _traits_for(mover)
	mover.layers = Vector2i(1, -1) # Those with which a guest starts.
	var pose: Transform3D = HoopholeGuestShapes.rigid_part_of(mover.body.global_transform)
	var id: int = _native.add_guest(mover.traits, shapes.parts, shapes.points, pose)
	if id == 0:
		push_error("Hoophole: balls, props and holes ignore %s: %s." % [mover.body.get_path(), _native.error()])
	else:
		_link(mover, id, shapes)


func _measure(mover: Mover) -> HoopholeGuestShapes:
	var body: PhysicsBody3D = mover.body
	var shapes: HoopholeGuestShapes = HoopholeGuestShapes.of_body(body.get_rid(), body, body.global_transform)
	mover.kind = _kind_of(body)
	mover.fingerprint = HoopholeGuestShapes.fingerprint_of(body.get_rid(), body, body.global_transform)
	var foot: float = shapes.lowest_ray
	for child: Node in body.get_children():
		var wheel: VehicleWheel3D = child as VehicleWheel3D
		if wheel != null: # A wheel that has touched the ground has been moved down its suspension already.
			foot = minf(foot, wheel.position.y - wheel.wheel_radius - (0.0 if wheel.is_in_contact() else wheel.wheel_rest_length))
	mover.clearance = maxf(0.0, shapes.bounds.position.y - foot)
	return shapes


func _link(mover: Mover, id: int, shapes: HoopholeGuestShapes) -> void:
	mover.id = id
	_by_id[id] = mover
	rigid_count += int(mover.kind == Kind.RIGID)
	_native.link_guest(id, mover.body, mover.kind, HoopholeSolids.reach_within(shapes.bounds), mover.traits[0])
	changed.emit(mover.body)


func _withdraw(mover: Mover) -> void:
	var id: int = mover.id
	_unlink(mover)
	if id != 0:
		_native.remove(id)


func _unlink(mover: Mover) -> void:
	mover.fingerprint = 0
	if mover.id == 0:
		return
	_native.unlink(mover.id)
	_by_id.erase(mover.id)
	rigid_count -= int(mover.kind == Kind.RIGID)
	mover.id = 0
	changed.emit(mover.body if is_instance_valid(mover.body) else null)


func _kind_of(body: PhysicsBody3D) -> Kind:
	if body is RigidBody3D:
		return Kind.FROZEN if (body as RigidBody3D).freeze else Kind.RIGID
	return Kind.CHARACTER if body is CharacterBody3D else Kind.ANIMATED


## The numbers of an hh_guest.
func _traits_for(mover: Mover) -> PackedFloat64Array:
	var body: PhysicsBody3D = mover.body
	var is_hoopholes: bool = body is HoopholeBall or body is HoopholeProp
	var surface: Vector2 = HoopholeJson.vector2([body.get(&"restitution"), body.get(&"friction")]) if is_hoopholes else (
			HoopholeSurface.of_guest(body))
	if mover.kind == Kind.ANIMATED or mover.kind == Kind.FROZEN:
		var stops: int = Flag.STOPS_HOLES if body.is_in_group(HoopholeSimulation.STOPS_HOLES) else 0
		return [0, surface.x, surface.y, 0, 0, 0, 0, 0, 0, 0, stops]
	var flags: int = Flag.AVOIDS_HOLES if body.is_in_group(HoopholeSimulation.AVOIDS_HOLES) else 0
	if body is HoopholeProp or body.is_in_group(HoopholeSimulation.COUNTS):
		flags |= Flag.COUNTS
	var rigid: RigidBody3D = body as RigidBody3D
	if rigid == null:
		var mass: float = body.get_meta(HoopholeSimulation.MASS, _CHARACTER_MASS)
		return [mass, surface.x, surface.y, mover.clearance, 0, 0, 0, 0, 0, 0, flags | Flag.UPRIGHT]
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(rigid.get_rid())
	var axes: Basis = state.transform.basis.orthonormalized()
	var inverse: Basis = axes.transposed() * state.inverse_inertia_tensor * axes
	var diagonal: Vector3 = Vector3(inverse.x.x, inverse.y.y, inverse.z.z)
	var inertia: Vector3 = diagonal.inverse() if diagonal[diagonal.min_axis_index()] > 1e-9 else Vector3.ZERO
	if rigid.lock_rotation or (rigid.axis_lock_angular_x and rigid.axis_lock_angular_z):
		flags |= Flag.UPRIGHT
	var centre: Vector3 = state.center_of_mass_local
	return [rigid.mass, surface.x, surface.y, mover.clearance, centre.x, centre.y, centre.z, inertia.x, inertia.y, inertia.z, flags]
