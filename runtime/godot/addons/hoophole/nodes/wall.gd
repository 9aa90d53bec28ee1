@tool
class_name HoopholeWall
extends StaticBody3D
## A fixed prop, or one side of a thick [HoopholeGround]. It stops balls and props, and nothing swallows it.

## A hole that is steered or follows a path slides along it, and cannot pass under it.
@export var stops_holes: bool = false:
	set(value):
		stops_holes = value
		_touch()
## Multiplied by that of a ball.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.75:
	set(value):
		restitution = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
		_touch()
## Multiplied by that of a ball or a prop.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.8:
	set(value):
		friction = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
		_touch()

## From the world definition, and where that is in its own frame.
@export_storage var shape: Dictionary
@export_storage var shape_pose: Transform3D
## A ball that touches a side reports its parent, the ground.
@export_storage var is_side: bool = false
## The export that it came from, and its id there.
@export_storage var definition: HoopholeDefinition
@export_storage var object_id: int = 0

var _play: HoopholeWallPlay = HoopholeWallPlay.new(self)


func _notification(what: int) -> void:
	if not is_side:
		_play.notify(what)


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


func _touch() -> void:
	var play: HoopholePlay = simulation().roster.play_of(get_parent()) if is_side and is_inside_tree() else _play
	if play != null:
		play.touch()
