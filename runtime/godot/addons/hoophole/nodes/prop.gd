@tool
class_name HoopholeProp
extends RigidBody3D
## A rigid body with the mass, inertia and shape that it has in Hoophole. One that stands on the ground starts asleep.

## It fell out of the world, and is about to be freed.
signal lost
## It fell down the hole [param by], which is about to emit [signal HoopholeHole.consumed].
signal swallowed(by: HoopholeHole)

## A prop this near the ground stands on it.
const _STANDING_GAP: float = 0.002

## Against balls, multiplied by theirs. Props do not bounce off anything else.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.5
## Multiplied by that of the ground, or of a ball.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.8:
	set(value):
		friction = value
		if is_inside_tree():
			physics_material_override = HoopholeSurface.prop_material_of(friction, ground_friction)

## That of the ground in its export.
@export_storage var ground_friction: float = 1.0
## From its origin down to its foot, if it has a flat foot. Otherwise it is INF.
@export_storage var standing_height: float = INF
## For a city's prop: which of the city's meshes it is drawn with.
@export_storage var kind: int = -1

var _world: HoopholeWorld
var _start_height: float
var _instance: HoopholeInstances.Slot


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_WORLD:
		_world = HoopholeWorld.of(self)
		_start_height = global_position.y
		if not Engine.is_editor_hint():
			_world.new_props.append(self)
		var city: HoopholeCity = get_parent() as HoopholeCity
		if _instance == null and city != null and kind >= 0:
			_instance = city.instance_for(self)
		_draw_at(global_transform)
	elif what == NOTIFICATION_TRANSFORM_CHANGED or what == NOTIFICATION_VISIBILITY_CHANGED:
		if is_inside_tree():
			_draw_at(global_transform)
	elif what == NOTIFICATION_EXIT_WORLD and _instance != null:
		_instance.hide()


## A subclass that overrides this must call it too.
func _integrate_forces(state: PhysicsDirectBodyState3D) -> void:
	_draw_at(state.transform)
	if _world.is_lost(state.transform.origin.y, _start_height) and not is_queued_for_deletion():
		lost.emit.call_deferred()
		queue_free()


## For the add-on's own use, before its first step.
func start_on(grounds: Array[HoopholeGround]) -> void:
	_start_height = global_position.y
	if not can_sleep or linear_velocity != Vector3.ZERO or angular_velocity != Vector3.ZERO or global_basis.y.y < 0.99999:
		return
	for ground: HoopholeGround in grounds:
		if absf(global_position.y - standing_height - ground.global_position.y) < _STANDING_GAP and (
				ground.clamp_to_sides(global_position) == global_position):
			apply_central_impulse(Vector3.ZERO) # Godot Physics takes up new shapes here, or else wakes it to do so.
			sleeping = true


## For the add-on's own use.
func announce_swallowed(by: HoopholeHole) -> void:
	swallowed.emit(by)


func _draw_at(pose: Transform3D) -> void:
	if _instance == null:
		return
	if is_visible_in_tree():
		_instance.show_at(pose)
	else:
		_instance.hide()
