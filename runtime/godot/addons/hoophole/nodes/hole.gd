@tool
class_name HoopholeHole
extends Node3D
## A circular opening in every [HoopholeGround] at its height, which swallows rigid bodies, vehicles and characters.
##
## Let [member control] move it, or call [method steer]. A steered hole stays wholly on its ground, and out of each
## [HoopholeWall] that stops holes. Setting its position takes it anywhere. It must stay level.

@warning_ignore_start("unused_signal") # The simulation emits them.

## [param body] fell to [member consume_depth]. It is then freed, unless [member free_consumed] is off.
signal consumed(body: RigidBody3D)
## [param body] fell to [member consume_depth]. A character is never freed: free it yourself, or move it out.
signal consumed_character(body: CharacterBody3D)
## [param body] began to sink into it, and may yet come out.
signal body_falling(body: PhysicsBody3D)
## What it has consumed has made it larger.
signal grown(radius: float)
## It closed, because it lay wholly inside [param by]. That is null after [method defeat].
signal defeated(by: HoopholeHole)
## It opened again, at its starting position and radius.
signal respawned

enum Steering { STILL, PATH, PLAYER, BOT }

## Holes are cut out of the picture after the game has moved them.
const DRAWING_PRIORITY: int = 10000

## It grows during play.
@export_range(0.05, 100.0, 0.01, "suffix:m") var radius: float = 1.0:
	set(value):
		radius = value
		_play.touch_growth()
## A hole that is not active has no opening and no wall.
@export var active: bool = true:
	set(value):
		active = value
		_play.touch()
## A body is consumed once its top is this far down.
@export_range(0.0, 200.0, 0.01, "suffix:m") var consume_depth: float = 4.5:
	set(value):
		consume_depth = value
		_play.touch()
## Extra downward acceleration of bodies over the opening.
@export_range(0.0, 1000.0, 0.1, "suffix:m/s²") var pull: float = 0.0:
	set(value):
		pull = value
		_play.touch()
## Turn this off to pool bodies, or to put them back yourself.
@export var free_consumed: bool = true

@export_group("Movement")
## A player's hole follows the actions [code]hoophole_left[/code], [code]hoophole_right[/code],
## [code]hoophole_forward[/code] and [code]hoophole_back[/code], or the pointer while its left button is held. A bot's
## seeks the nearest body that fits.
@export var control: Steering = Steering.STILL:
	set(value):
		control = value
		_play.touch()
@export_range(0.0, 100.0, 0.01, "suffix:m/s") var speed: float = 4.0:
	set(value):
		speed = value
		_play.touch()
## Points as x and z in its parent's axes, which it visits in turn.
@export var path: PackedVector2Array = []
@export var loop_path: bool = false:
	set(value):
		loop_path = value
		_play.touch()

@export_group("Growth and defeat")
## The area of opening that it gains for each kilogram consumed.
@export_range(0.0, 1000.0, 0.001, "suffix:m²/kg") var growth_per_kg: float = 0.0:
	set(value):
		growth_per_kg = value
		_play.touch()
## Points as kilograms consumed and radius, with rising masses. It grows along straight lines from its starting radius
## through these. If there are any, they replace [member growth_per_kg].
@export var growth_curve: PackedVector2Array = []
@export_range(0.05, 100.0, 0.01, "suffix:m") var max_radius: float = 10.0:
	set(value):
		max_radius = value
		_play.touch()
@export_range(0.0, 3600.0, 0.01, "suffix:s") var respawn_delay: float = 3.0:
	set(value):
		respawn_delay = value
		_play.touch()

@export_group("Wall")
@export_range(0.0, 5.0, 0.001, "suffix:m") var wall_top_depth: float = 0.03:
	set(value):
		wall_top_depth = value
		_play.touch()
## Its height, from its top.
@export_range(0.1, 200.0, 0.01, "suffix:m") var wall_depth: float = 5.4:
	set(value):
		wall_depth = value
		_play.touch()
@export_range(0.02, 20.0, 0.01, "suffix:m") var wall_segment_width: float = 0.42:
	set(value):
		wall_segment_width = value
		_play.touch()
@export_range(3, 256) var min_wall_segments: int = 18:
	set(value):
		min_wall_segments = value
		_play.touch()
@export_range(3, 256) var max_wall_segments: int = 72:
	set(value):
		max_wall_segments = value
		_play.touch()
## Rigid bodies meet the wall from this depth down, so that they slide in cleanly.
@export_range(0.0, 5.0, 0.001, "suffix:m") var contact_activation_depth: float = 0.12:
	set(value):
		contact_activation_depth = value
		_play.touch()
## It cuts ground up to this height above its opening.
@export_range(0.0, 5.0, 0.001, "suffix:m") var clip_plane_offset: float = 0.04:
	set(value):
		clip_plane_offset = value
		_play.touch()
## It wakes the props that come within this distance of its opening.
@export_range(0.0, 5.0, 0.001, "suffix:m") var wake_margin: float = 0:
	set(value):
		wake_margin = value
		_play.touch()

## The radius of its meshes.
@export_storage var exported_radius: float = 1.0
## The radius with which it respawns, and from which its curve starts. It is 0 until play begins.
@export_storage var starting_radius: float = 0.0
## What it has consumed. A defeat does not reset these.
@export_storage var consumed_count: int = 0:
	set(value):
		consumed_count = value
		_play.touch_growth()
@export_storage var consumed_mass: float = 0.0:
	set(value):
		consumed_mass = value
		_play.touch_growth()
## The export that it came from, and its id there.
@export_storage var definition: HoopholeDefinition
@export_storage var object_id: int = 0

## In m/s, over the last step, however it was moved.
var velocity: Vector3:
	get:
		return _play.native.velocity_of(_play.id) if _play.id != 0 else Vector3.ZERO

var _play: HoopholeHolePlay = HoopholeHolePlay.new(self)
var _cutout: HoopholeCutout
var _well: Array[MeshInstance3D] = []


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_cutout = null
		_cutout = HoopholeCutout.new(self)
		_well = HoopholeOwnMeshes.parts(self, "Well") + HoopholeOwnMeshes.parts(self, "VoidFloor")
		process_priority = DRAWING_PRIORITY
		set_process_internal(true)
	elif what == NOTIFICATION_INTERNAL_PROCESS:
		_show_well()
	else:
		_play.notify(what)


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## Whether it is active, and not waiting to respawn.
func is_open() -> bool:
	return active and not _play.is_defeated


## Closes it until it respawns.
func defeat() -> void:
	if is_open() and _play.settle():
		_play.native.defeat(_play.id)
		_play.show()
		defeated.emit(null)


## Counts one thing of this mass as consumed, as for a bonus. It grows at the next step.
func feed(mass: float) -> void:
	if not _play.settle():
		push_error("Hoophole: %s cannot be fed, because it is not in play." % name)
	elif not _play.native.feed(_play.id, mass):
		push_error("Hoophole: %s cannot be fed: %s." % [name, _play.native.error()])
	else:
		_play.show()


## Puts it at a global position, without the velocity that a move would have. That is also where it will respawn.
func teleport(to: Vector3) -> void:
	global_position = to
	if _play.id != 0:
		_play.native.teleport(_play.id)
	reset_physics_interpolation()


## Steers it in a global direction, as a stick would: a length of 1 or more is its full speed, and zero stops it. This
## takes the place of [member control] until [method release].
func steer(direction: Vector3) -> void:
	_play.steer(direction, Vector3.INF)


## The same toward a global point, on which it stops.
func steer_to(point: Vector3) -> void:
	_play.steer(Vector3.ZERO, point)


## Gives it back to its [member control].
func release() -> void:
	_play.release()


## Whether it is open, and cuts a level surface at this global height.
func cuts(height: float) -> bool:
	var depth: float = global_position.y - height
	return is_open() and depth >= -clip_plane_offset - 1e-4 and depth < wall_top_depth + wall_depth


func distance_from_axis(point: Vector3) -> float:
	return (point - global_position).slide(Vector3.UP).length()


func _show_well() -> void:
	var widening: Vector3 = Vector3(radius / exported_radius, 1.0, radius / exported_radius)
	for mesh: MeshInstance3D in _well.filter(is_instance_valid):
		mesh.visible = is_open()
		if not mesh.scale.is_equal_approx(widening):
			mesh.scale = widening
	_cutout.show_circles(simulation().openings.in_well(self))
