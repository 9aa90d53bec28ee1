@tool
class_name HoopholeWallPlay
extends HoopholePlay
## A wall's part in the simulation. A side of a ground has none of its own.

var _wall: HoopholeWall


## The one of an export's [param colliders] that has this role and this pose, or else a new one.
static func collider_at(pose: Transform3D, role: String, shape: Dictionary, colliders: Array) -> Dictionary:
	for collider: Dictionary in colliders:
		var exported_pose: Transform3D = HoopholeJson.pose(collider)
		if collider["role"] == role and exported_pose.is_equal_approx(pose) and HoopholeJson.are_alike(collider["shape"], shape):
			return collider.duplicate()
	return HoopholeJson.placement_of(pose).merged({"role": role, "shape": shape, "holdsNet": false})


## [param pose] is that of the wall's node in the object's frame.
static func collider_of(wall: HoopholeWall, pose: Transform3D, colliders: Array) -> Dictionary:
	var is_exported: bool = not wall.shape.is_empty() and (
			HoopholeSolids.is_disabled(wall) or HoopholeSolids.is_as_imported(wall, wall.shape, wall.shape_pose))
	var shape: Dictionary = wall.shape if is_exported else HoopholeSolids.of(wall)
	return collider_at(pose * wall.shape_pose if is_exported else pose, "wall", shape, colliders).merged({
		"restitution": wall.restitution, "friction": wall.friction,
		"stopsHoles": wall.stops_holes and not HoopholeSolids.is_disabled(wall),
	}, true)


func _init(of: HoopholeWall) -> void:
	super(of)
	_wall = of


func kept_properties() -> Array[StringName]:
	return [&"collision_layer"]


func static_bodies() -> Array[StaticBody3D]:
	return [_wall]


func _parameters() -> Dictionary:
	var colliders: Array = exported().get("colliders", [])
	return {"colliders": [collider_of(_wall, Transform3D.IDENTITY, colliders)]}


func _wanted_layers() -> Array[int]:
	return _layers_of(_wall, ALL_LAYERS)
