@tool
class_name HoopholeGround
extends StaticBody3D
## A level rectangle of ground, or a court. Every [HoopholeHole] cuts its picture, its shadow and its collider.

## Multiplied by that of a ball.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.9:
	set(value):
		restitution = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
## Multiplied by that of a ball.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.7:
	set(value):
		friction = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)

## These two are along its own X and Z.
@export_storage var size: Vector2 = Vector2.ONE
@export_storage var centre: Vector2 = Vector2.ZERO

var _world: HoopholeWorld
var _cutout: HoopholeCutout


func _notification(what: int) -> void:
	if what in [NOTIFICATION_ENTER_WORLD, NOTIFICATION_ENABLED, NOTIFICATION_DISABLED] and is_inside_tree():
		_world = HoopholeWorld.of(self)
		_world.grounds.erase(self)
		if disable_mode != DISABLE_MODE_REMOVE or not HoopholeWorld.is_disabled(self):
			_world.grounds.append(self)
	elif what == NOTIFICATION_EXIT_WORLD:
		_world.grounds.erase(self)
	elif what == NOTIFICATION_READY:
		refresh_materials()
		process_priority = HoopholeHole.DRAWING_PRIORITY
		set_process_internal(true)
	elif what == NOTIFICATION_INTERNAL_PROCESS:
		var height: float = global_position.y
		_cutout.show_holes(_world.holes.filter(func(hole: HoopholeHole) -> bool: return hole.cuts(height)))


## Call this after giving one of its meshes another material during play, so that holes cut that too.
func refresh_materials() -> void:
	_cutout = null
	_cutout = HoopholeCutout.new(self)


## The point of the rectangle nearest to a global [param point], at that point's height.
func clamp_to_sides(point: Vector3) -> Vector3:
	var local: Vector3 = to_local(point)
	var inside: Vector2 = Vector2(local.x, local.z).clamp(centre - size / 2.0, centre + size / 2.0)
	return point if inside == Vector2(local.x, local.z) else to_global(Vector3(inside.x, local.y, inside.y))
