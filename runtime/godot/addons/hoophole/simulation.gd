@tool
class_name HoopholeSimulation
extends RefCounted
## Plays every Hoophole node of one [World3D], whichever exports they came from, among the game's own bodies.
##
## Nodes join it by themselves. It steps late in each physics frame, after the game's [method Node._physics_process]
## calls, and emits the nodes' signals then.

## A body of the game's own in this group is never taken over by a hole, and bots ignore it.
const AVOIDS_HOLES: StringName = &"hoophole_avoids_holes"
## A body of the game's own in this group is one of the level's props, in its share eaten.
const COUNTS: StringName = &"hoophole_counts"
## Steered holes cannot pass under a collider of the game's own in this group.
const STOPS_HOLES: StringName = &"hoophole_stops_holes"
## The metadata that gives a character's mass in kilograms, which is otherwise 70.
const MASS: StringName = &"hoophole_mass"

const _META: StringName = &"_hoophole_simulation"
## In steps. A frame and a step that are equally long differ by less.
const _CLOCK_ROUNDING: float = 1e-5

## These two are for the add-on's own use, as are the methods after [method is_consumed].
var roster: HoopholeRoster = HoopholeRoster.new()
var openings: HoopholeOpenings = HoopholeOpenings.new()

var _guests: HoopholeGuests
var _rules: HoopholeRulesPlay
var _signals: HoopholeSignals
var _stepper: HoopholeStepper
var _space: RID
var _ahead: float = 0.0 # How far the simulation is ahead of Godot's clock, as a fraction of a step.


## The simulation of the world that [param node] is in. It may be any node that is in the tree.
static func of(node: Node3D) -> HoopholeSimulation:
	if not node.is_inside_tree():
		push_error("Hoophole: %s has no simulation, because it is not in the tree." % node.name)
		return null
	var world: World3D = node.get_world_3d()
	var known: WeakRef = world.get_meta(_META) if world.has_meta(_META) else WeakRef.new()
	var simulation: HoopholeSimulation = known.get_ref()
	if simulation == null:
		simulation = HoopholeSimulation.new()
		simulation._start(world, node.get_tree())
		world.set_meta(_META, weakref(simulation))
	return simulation


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _guests != null:
		_guests.clear()
		if is_instance_valid(_stepper):
			_stepper.queue_free()


## The whole state of play, which [method load_state] takes in this run of the game or in a later one. The level must
## still be in the tree, so [method Node._exit_tree] is too late.
func save_state() -> PackedByteArray:
	settle()
	if not roster.is_open() or not roster.has_nodes_in_tree():
		push_error("Hoophole: there is no state to save, because the level has left the tree or has never been enabled.")
		return []
	return HoopholeStateFile.new(roster, _guests, _rules).save(_ahead)


## Whether [method load_state] would take these bytes. It reports nothing, so use it for a save that may be out of date.
func can_load_state(bytes: PackedByteArray) -> bool:
	settle()
	return HoopholeStateFile.new(roster, _guests, _rules).can_load(bytes)


## Puts the level in a saved state. It frees the nodes that were gone by then, and makes again those that had been added.
## If the bytes are damaged or are of another level, it reports that, returns an error and changes nothing.
func load_state(bytes: PackedByteArray) -> Error:
	settle()
	var file: HoopholeStateFile = HoopholeStateFile.new(roster, _guests, _rules)
	var error: Error = file.load(bytes)
	if error == OK:
		_ahead = file.ahead
	else:
		push_error("Hoophole: the state was not loaded, because %s." % file.problem)
	return error


## The holes that are in play, whether they are open or not.
func holes() -> Array[HoopholeHole]:
	return openings.holes.duplicate()


## The open hole whose opening is nearest to a global [param point], if that is within [param distance], or else null.
func hole_near(point: Vector3, distance: float) -> HoopholeHole:
	settle()
	return roster.node_of(roster.native.hole_near(point, distance))


## Whether the simulation is moving one of the game's own bodies, because it has lost its footing over a hole.
func is_taken_over(body: PhysicsBody3D) -> bool:
	return _guests.movers.is_taken_over(body)


## Whether a body has been consumed or lost, and is not in play again. Use it to fill a pool after [method load_state].
func is_consumed(body: PhysicsBody3D) -> bool:
	var play: HoopholePlay = roster.play_of(body)
	return _guests.movers.has_fallen(body) or (play != null and play.id != 0 and not roster.native.is_present(play.id))


func enter(play: HoopholePlay) -> void:
	if play.node is HoopholeHole:
		openings.holes.append(play.node)
	if _guests != null:
		roster.enter(play)


func exit(play: HoopholePlay) -> void:
	if play.node is HoopholeHole:
		openings.holes.erase(play.node)
	if _guests != null:
		roster.exit(play)


## Null in the editor.
func rules() -> HoopholeRulesPlay:
	return _rules


## Tells the simulation of the nodes that have come, gone and changed since the last step.
func settle() -> void:
	if _guests == null or not roster.has_active_nodes():
		roster.remove_freed() # A level that is disabled, or out of the tree, keeps its other objects.
		return
	roster.native.set_gravity(_default_gravity())
	_guests.find_joints()
	if roster.needs_new_world():
		_guests.clear()
		_rules.forget_world()
		_ahead = 0.0
		roster.open_world()
	roster.settle()


func step(delta: float) -> void:
	if delta <= 0.0 or not (roster.has_active_nodes() or _rules.has_nodes()):
		return
	roster.prepare(delta)
	settle()
	_rules.prepare()
	var native: HoopholeNative = roster.native
	var rate: int = native.step_rate()
	var count: int = maxi(0, ceili(delta * rate - _ahead - _CLOCK_ROUNDING))
	_ahead += count - delta * rate
	_ahead = 0.0 if _ahead < _CLOCK_ROUNDING else _ahead

	_guests.prepare()
	for id: int in native.read(delta, float(count) / rate):
		if not roster.note_change(id):
			_guests.movers.note_change(id)
	_guests.place()
	var events: Array = []
	for index: int in count:
		_guests.colliders.discover()
		events.append_array(native.step())
		roster.has_stepped = true
	# Signals come last, because their handlers may free or move anything.
	_signals.emit(native.show(1.0 - _ahead), events)
	_rules.judge()


func _start(world: World3D, tree: SceneTree) -> void:
	if Engine.is_editor_hint():
		return
	_space = world.space
	roster.native.open("")
	var speed_cap: float = ProjectSettings.get_setting("physics/jolt_physics_3d/limits/max_linear_velocity", INF)
	var spin_cap: float = ProjectSettings.get_setting("physics/jolt_physics_3d/limits/max_angular_velocity", INF)
	roster.native.set_caps(speed_cap, spin_cap)
	_guests = HoopholeGuests.new(roster, tree, _space)
	_rules = HoopholeRulesPlay.new(roster)
	_signals = HoopholeSignals.new(roster, _guests, _space)
	_stepper = HoopholeStepper.new(self, tree)


func _default_gravity() -> Vector3:
	var direction: Vector3 = PhysicsServer3D.area_get_param(_space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR)
	var strength: float = PhysicsServer3D.area_get_param(_space, PhysicsServer3D.AREA_PARAM_GRAVITY)
	return direction * strength
