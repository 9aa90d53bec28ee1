@tool
class_name HoopholeHole
extends Node3D
## A circular opening in every [HoopholeGround] at its height, which swallows any [RigidBody3D].
##
## Let [member control] move it, or call [method steer]. A steered hole stays wholly on its ground, and out of each
## [HoopholeWall] that stops holes. Setting its position takes it anywhere. It must stay level.

## [param body] fell to [member consume_depth]. It is then freed, unless [member free_consumed] is off.
signal consumed(body: RigidBody3D)
## It closed, because it lay wholly inside [param by]. That is null after [method defeat].
signal defeated(by: HoopholeHole)
## It opened again, at its starting position and radius.
signal respawned

enum Steering { STILL, PATH, PLAYER, BOT }

const WALL_RESTITUTION: float = 0.4
const WALL_FRICTION: float = 0.2
## Holes are cut out of the picture after the game has moved them.
const DRAWING_PRIORITY: int = 10000

## It grows during play.
@export_range(0.05, 100.0, 0.01, "suffix:m") var radius: float = 1.0
## A hole that is not active has no opening and no wall.
@export var active: bool = true
## A body is consumed once its top is this far down.
@export_range(0.0, 200.0, 0.01, "suffix:m") var consume_depth: float = 4.5
## Extra downward acceleration of bodies over the opening.
@export_range(0.0, 1000.0, 0.1, "suffix:m/s²") var pull: float = 0.0
## Turn this off to pool bodies, or to put them back yourself.
@export var free_consumed: bool = true

@export_group("Movement")
## A player's hole follows the actions [code]hoophole_left[/code], [code]hoophole_right[/code],
## [code]hoophole_forward[/code] and [code]hoophole_back[/code], or the pointer while its left button is held. A bot's
## seeks the nearest rigid body that fits.
@export var control: Steering = Steering.STILL
@export_range(0.0, 100.0, 0.01, "suffix:m/s") var speed: float = 4.0
## Points as x and z in its parent's axes, which it visits in turn.
@export var path: PackedVector2Array = []
@export var loop_path: bool = false

@export_group("Growth and defeat")
## The area of opening that it gains for each kilogram consumed.
@export_range(0.0, 1000.0, 0.001, "suffix:m²/kg") var growth_per_kg: float = 0.0
## Points as kilograms consumed and radius, with rising masses. It grows along straight lines from its starting radius
## through these. If there are any, they replace [member growth_per_kg].
@export var growth_curve: PackedVector2Array = []
@export_range(0.05, 100.0, 0.01, "suffix:m") var max_radius: float = 10.0
@export_range(0.0, 3600.0, 0.01, "suffix:s") var respawn_delay: float = 3.0

@export_group("Wall")
@export_range(0.0, 5.0, 0.001, "suffix:m") var wall_top_depth: float = 0.03
## Its height, from its top.
@export_range(0.1, 200.0, 0.01, "suffix:m") var wall_depth: float = 5.4
@export_range(0.02, 20.0, 0.01, "suffix:m") var wall_segment_width: float = 0.42
@export_range(3, 256) var min_wall_segments: int = 18
@export_range(3, 256) var max_wall_segments: int = 72
## Rigid bodies meet the wall from this depth down, so that they slide in cleanly.
@export_range(0.0, 5.0, 0.001, "suffix:m") var contact_activation_depth: float = 0.12
## It cuts ground up to this height above its opening.
@export_range(0.0, 5.0, 0.001, "suffix:m") var clip_plane_offset: float = 0.04

## The radius of its meshes.
@export_storage var exported_radius: float = 1.0

## In m/s, over the last physics frame, however it was moved.
var velocity: Vector3
## What it has consumed. A defeat does not reset these.
var consumed_count: int = 0
var consumed_mass: float = 0.0
## For the add-on's own use, as are the methods that announce.
var play: HoopholeHolePlay = HoopholeHolePlay.new(self)

var _world: HoopholeWorld
var _cutout: HoopholeCutout


## The greatest pull of the [param holes] whose openings a global [param point] is over.
static func pull_at(point: Vector3, holes: Array[HoopholeHole]) -> float:
	var greatest: float = 0.0
	for hole: HoopholeHole in holes:
		if hole.pull > greatest and hole.is_open() and hole.distance_from_axis(point) < hole.radius and (
				hole.depth_of(point) < hole.wall_bottom_depth()):
			greatest = hole.pull
	return greatest


func _init() -> void:
	HoopholeStepper.attach_to(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_WORLD or (what == NOTIFICATION_ENABLED and is_inside_tree()):
		_world = HoopholeWorld.of(self)
		if not HoopholeWorld.is_disabled(self):
			_world.holes.append(self)
	elif what == NOTIFICATION_EXIT_WORLD or (what == NOTIFICATION_DISABLED and _world != null):
		_world.holes.erase(self)
		play.leave_world()
	elif what == NOTIFICATION_READY:
		_cutout = null
		_cutout = HoopholeCutout.new(self)
		process_priority = DRAWING_PRIORITY
		set_process_internal(true)
	elif what == NOTIFICATION_INTERNAL_PROCESS:
		_show_well()


## Whether it is active, and not waiting to respawn.
func is_open() -> bool:
	return active and not play.is_defeated()


## Closes it until it respawns.
func defeat() -> void:
	if is_open():
		play.close()
		defeated.emit(null)


## Puts it at a global position, without the velocity that a move would have. That is also where it will respawn.
func teleport(to: Vector3) -> void:
	global_position = to
	play.restart()
	reset_physics_interpolation()


## Steers it in a global direction, as a stick would: a length of 1 or more is its full speed, and zero stops it. This
## takes the place of [member control] until [method release].
func steer(direction: Vector3) -> void:
	play.is_steered_by_game = true
	play.game_direction = direction.slide(Vector3.UP)
	play.game_target = Vector3.INF


## The same toward a global point, on which it stops.
func steer_to(point: Vector3) -> void:
	steer(Vector3.ZERO)
	play.game_target = point


## Gives it back to its [member control].
func release() -> void:
	play.is_steered_by_game = false


## Whether it is open, and cuts a level surface at this global height.
func cuts(height: float) -> bool:
	var depth: float = global_position.y - height
	return is_open() and depth >= -clip_plane_offset - 1e-4 and depth < wall_bottom_depth()


## Whether a global [param point] is inside its open well.
func holds(point: Vector3) -> bool:
	var depth: float = depth_of(point)
	return depth > 0.0 and depth < wall_bottom_depth() and distance_from_axis(point) < radius - 1e-4 and is_open()


func is_in_another(point: Vector3, holes: Array[HoopholeHole]) -> bool:
	return holes.any(func(other: HoopholeHole) -> bool: return other != self and other.holds(point))


func depth_of(point: Vector3) -> float:
	return global_position.y - point.y


func distance_from_axis(point: Vector3) -> float:
	return (point - global_position).slide(Vector3.UP).length()


func wall_bottom_depth() -> float:
	return wall_top_depth + wall_depth


func announce_consumed(body_id: int) -> void:
	var prop: HoopholeProp = instance_from_id(body_id) as HoopholeProp
	if prop != null:
		prop.announce_swallowed(self)
	if is_instance_id_valid(body_id):
		consumed.emit(instance_from_id(body_id))


func announce_defeat(by: HoopholeHole) -> void:
	defeated.emit(by)


func announce_respawn() -> void:
	respawned.emit()


func _show_well() -> void:
	var widening: Vector3 = Vector3(radius / exported_radius, 1.0, radius / exported_radius)
	for child: Node in get_children():
		var mesh: MeshInstance3D = child as MeshInstance3D
		if mesh != null and (mesh.name.ends_with("_Well") or mesh.name.ends_with("_VoidFloor")):
			mesh.visible = is_open()
			if not mesh.scale.is_equal_approx(widening):
				mesh.scale = widening
	_cutout.show_holes(_world.holes.filter(func(other: HoopholeHole) -> bool:
		return other != self and other.cuts(global_position.y) and (
				distance_from_axis(other.global_position) < radius + other.radius)))
