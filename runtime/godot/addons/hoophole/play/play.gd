@tool
class_name HoopholePlay
extends RefCounted
## One node's part in the simulation. It keeps the node's object as the node's properties describe it, and sends only
## what differs from the export, so that an untouched level has the export's own numbers.

## These are those of hh_flags_of.
const ASLEEP: int = 1
const WAITING: int = 2
const TAKEN_OVER: int = 16
const ALL_LAYERS: int = 0xFFFFFFFF
## Sent to each node of a state that is being loaded, which needs its object even if it has never been enabled.
const NOTIFICATION_RESTORED: int = 20001

var node: Node3D
## Null until the node first enters the tree.
var simulation: HoopholeSimulation
var native: HoopholeNative
## Of its object, or 0 while it has none.
var id: int = 0
## The id that it took in the export that the world was loaded from, or 0. It stays when it gets another object.
var origin: int = 0
## Whether the node is in the tree, and is not disabled.
var is_active: bool = false

var _sent: Dictionary = {}
var _layers: Array[int] = []
var _environment: Array = [] # Its gravity and its air density. It is empty while those are the world's.


## Whether its process mode, or the one that it inherits, is Disabled. A pause does not count.
static func is_disabled(of: Node) -> bool:
	if of.can_process():
		return false
	while of != null and of.process_mode == Node.PROCESS_MODE_INHERIT:
		of = of.get_parent()
	return of != null and of.process_mode == Node.PROCESS_MODE_DISABLED


## Whether a body is out of Godot's physics, as a disabled one is by default.
static func is_removed(of: Node) -> bool:
	var body: CollisionObject3D = of as CollisionObject3D
	return is_disabled(of) and not (body is StaticBody3D and body.disable_mode != CollisionObject3D.DISABLE_MODE_REMOVE)


## Whether it will be freed at the end of this frame, as the old level is when a game restarts.
static func is_being_freed(of: Node) -> bool:
	while of != null and not of.is_queued_for_deletion():
		of = of.get_parent()
	return of != null


func _init(of: Node3D) -> void:
	node = of


## The node passes on each of its notifications.
func notify(what: int) -> void:
	match what:
		Node3D.NOTIFICATION_ENTER_WORLD, Node.NOTIFICATION_ENABLED, Node.NOTIFICATION_DISABLED:
			if node.is_inside_tree():
				_set_active(not is_removed(node))
		Node3D.NOTIFICATION_EXIT_WORLD:
			_set_active(false)
		NOTIFICATION_RESTORED:
			_enrol()
		Node3D.NOTIFICATION_TRANSFORM_CHANGED:
			watch()
		Object.NOTIFICATION_PREDELETE:
			_set_active(false)
			if simulation != null:
				simulation.roster.discard(self)
			simulation = null


## Call after one of the node's properties has changed.
func touch() -> void:
	if id != 0:
		simulation.roster.touch(self)


## The extension reads the node in the next frame, even if its object is at rest.
func watch() -> void:
	if id != 0:
		native.activate(id)


## Brings the simulation up to date, and returns whether the node has an object in it.
func settle() -> bool:
	if is_active:
		simulation.settle()
	return is_active and id != 0


func definition() -> HoopholeDefinition:
	return node.get(&"definition")


func object_id() -> int:
	return node.get(&"object_id")


## Its body in its export. It is empty for a node that was made by hand, or saved with version 0.1 of the add-on.
func exported() -> Dictionary:
	return definition().body_of(object_id()) if definition() != null else {}


## Whether a patch can make the export's object what the node describes.
func can_claim() -> bool:
	return true


## Whether Godot's physics moves it, with the node as a guest.
func needs_engine() -> bool:
	return false


## Whether it stays consumed although the game has moved it.
func is_parked() -> bool:
	return false


## Gives it the export's object if [param is_claim], and otherwise a new one. [member id] stays 0 if it is refused.
func join(is_claim: bool) -> void:
	_sent = exported() if is_claim else _body()
	_layers = []
	_environment = []
	id = origin if is_claim else native.add(HoopholeJson.text_of(_sent), node.global_transform, _stays_level())
	if id == 0:
		_report("is left out of play")
		return
	_link()
	update()
	_start(is_claim)


## Gives it an object of a state that has just been restored, and moves the node there.
func adopt(restored_id: int, _kept: Dictionary) -> void:
	id = restored_id
	_sent = _body()
	_layers = _wanted_layers()
	_link()
	_environment = _wanted_environment()
	native.adopt(id)


## In place of [method adopt], if it had no object when the state was saved, as when it was disabled.
func adopt_without_object(_kept: Dictionary) -> void:
	pass


## Leaves its object in the simulation.
func unlink() -> void:
	native.unlink(id)
	id = 0


## Sends the properties that have changed.
func update() -> void:
	var patch: Dictionary = HoopholeJson.changes(_sent, _parameters())
	if not patch.is_empty():
		if native.modify(id, HoopholeJson.text_of(patch)):
			_sent = HoopholeJson.patched(_sent, patch)
		else:
			_report("keeps its former properties")
	var layers: Array[int] = _wanted_layers()
	if layers != _layers:
		_layers = layers
		native.set_layers(id, layers[0], layers[1])
	_send_environment()


## Whether it wants [method prepare] to be called.
func is_busy() -> bool:
	return false


## Comes first in each physics frame.
func prepare(_delta: float) -> void:
	pass


## The simulation has changed its object.
func show() -> void:
	pass


## The names of the node's properties that a saved state keeps, besides those that its script exports.
func kept_properties() -> Array[StringName]:
	return []


## What a saved state keeps for [method adopt].
func kept() -> Dictionary:
	return {}


## Those whose layers and disabled shapes its object follows.
func static_bodies() -> Array[StaticBody3D]:
	return []


## The part of its body that the node's properties give.
func _parameters() -> Dictionary:
	return {}


## Its whole body.
func _body() -> Dictionary:
	return HoopholeJson.patched(exported(), _parameters())


## Its layers and its mask, or nothing.
func _wanted_layers() -> Array[int]:
	return []


func _layers_of(collider: CollisionObject3D, mask: int) -> Array[int]:
	if HoopholeSolids.is_disabled(collider):
		return [0, 0]
	return [collider.collision_layer, mask]


func _wanted_environment() -> Array:
	return []


func _stays_level() -> bool:
	return false


func _link() -> void:
	native.link(id, node, false, 0.0)


func _start(_is_claim: bool) -> void:
	pass


## Nothing, if these are the world's own.
func _environment_of(gravity: Vector3, air_density: float) -> Array:
	var world: Vector2 = simulation.roster.environment
	var is_worlds: bool = gravity.is_equal_approx(Vector3.DOWN * world.x) and is_equal_approx(air_density, world.y)
	return [] if is_worlds else [gravity, air_density]


func _send_environment() -> void:
	var wanted: Array = _wanted_environment()
	if wanted == _environment:
		return
	_environment = wanted
	if wanted.is_empty():
		native.clear_environment(id)
		return
	var gravity: Vector3 = wanted[0]
	var air_density: float = wanted[1]
	if not native.set_environment(id, gravity, air_density):
		_report("keeps its former gravity and air")


## Reports the last call that failed.
func _report(outcome: String) -> void:
	push_error("Hoophole: %s %s: %s." % [node.get_path(), outcome, native.error()])


func _set_active(active: bool) -> void:
	if active == is_active:
		return
	is_active = active
	if active:
		_enrol()
		simulation.enter(self)
	else:
		simulation.exit(self)


func _enrol() -> void:
	var entered: HoopholeSimulation = HoopholeSimulation.of(node)
	if simulation != null and simulation != entered:
		simulation.roster.discard(self)
	simulation = entered
	native = entered.roster.native
	entered.roster.enrol(self)
