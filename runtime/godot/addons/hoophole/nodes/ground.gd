@tool
class_name HoopholeGround
extends StaticBody3D
## A level rectangle of ground, or a court. Every [HoopholeHole] cuts it.

## Multiplied by that of a ball.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.9:
	set(value):
		restitution = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
		_play.touch()
## Multiplied by that of a ball or a prop.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.7:
	set(value):
		friction = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
		_play.touch()

## These two are along its own X and Z, in metres.
@export_storage var size: Vector2 = Vector2.ONE
@export_storage var centre: Vector2 = Vector2.ZERO
## The export that it came from, and its id there.
@export_storage var definition: HoopholeDefinition
@export_storage var object_id: int = 0

var _play: HoopholeGroundPlay = HoopholeGroundPlay.new(self)
var _cutout: HoopholeCutout


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		refresh_materials()
		process_priority = HoopholeHole.DRAWING_PRIORITY
		set_process_internal(true)
	elif what == NOTIFICATION_INTERNAL_PROCESS:
		_cutout.show_circles(simulation().openings.in_ground(self))
	else:
		_play.notify(what)


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## Call this after giving one of its meshes another material during play, so that holes cut that too.
func refresh_materials() -> void:
	_cutout = null
	_cutout = HoopholeCutout.new(self)
