@tool
class_name HoopholeWall
extends StaticBody3D
## A fixed prop, or one side of a thick [HoopholeGround]. It stops balls and props, and nothing swallows it.

## A hole that is steered or follows a path slides along it, and cannot pass under it.
@export var stops_holes: bool = false
## Multiplied by that of a ball.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.75:
	set(value):
		restitution = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
## Multiplied by that of a ball.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.8:
	set(value):
		friction = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)

## From the world definition, and where that is in its own frame.
@export_storage var shape: Dictionary
@export_storage var shape_pose: Transform3D
## A ball that touches a side reports its parent, the ground.
@export_storage var is_side: bool = false

var _world: HoopholeWorld
var _footprints: Array[HoopholeFootprint] = []
var _footprints_pose: Transform3D


func _notification(what: int) -> void:
	if what in [NOTIFICATION_ENTER_WORLD, NOTIFICATION_ENABLED, NOTIFICATION_DISABLED] and is_inside_tree():
		_world = HoopholeWorld.of(self)
		_world.walls.erase(self)
		if disable_mode != DISABLE_MODE_REMOVE or not HoopholeWorld.is_disabled(self):
			_world.walls.append(self)
	elif what == NOTIFICATION_EXIT_WORLD:
		_world.walls.erase(self)


## One for each convex piece, where it is now. This and the methods below are for the add-on's own use.
func footprints() -> Array[HoopholeFootprint]:
	var pose: Transform3D = global_transform * shape_pose
	if not shape.is_empty() and (_footprints.is_empty() or pose != _footprints_pose):
		_footprints_pose = pose
		_footprints.clear()
		for piece: PackedVector3Array in HoopholeShapes.pieces_of(shape):
			_footprints.append(HoopholeFootprint.new(pose * piece))
	return _footprints


## Its exact shape, where it is now. It is null for a hull, which balls find through the engine.
func obstacle() -> HoopholeShapeObstacle:
	if shape.is_empty() or not HoopholeShapeObstacle.can_be(shape):
		return null
	var exact: HoopholeShapeObstacle = HoopholeShapeObstacle.new(shape)
	var pose: Transform3D = global_transform * shape_pose
	exact.axes = pose.basis
	exact.origin = pose.origin
	describe_in(exact)
	return exact


func describe_in(described: HoopholeObstacle) -> void:
	described.node = get_parent_node_3d() if is_side else self
	described.role = &"wall"
	described.restitution = restitution
	described.friction = friction
