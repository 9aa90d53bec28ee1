@tool
class_name HoopholeGroundPlay
extends HoopholePlay
## A ground's part in the simulation, with its sides.

var _ground: HoopholeGround


func _init(of: HoopholeGround) -> void:
	super(of)
	_ground = of


func kept_properties() -> Array[StringName]:
	return [&"collision_layer"]


func static_bodies() -> Array[StaticBody3D]:
	var bodies: Array[StaticBody3D] = [_ground]
	bodies.append_array(_sides())
	return bodies


func _sides() -> Array[HoopholeWall]:
	var sides: Array[HoopholeWall] = []
	sides.assign(_ground.get_children().filter(func(child: Node) -> bool: return child is HoopholeWall and child.get(&"is_side")))
	return sides


func _parameters() -> Dictionary:
	var sides: Array[Dictionary] = []
	var exported_sides: Array = exported().get("colliders", [])
	for side: HoopholeWall in _sides():
		if not HoopholeSolids.is_disabled(side):
			sides.append(HoopholeWallPlay.collider_of(side, side.transform, exported_sides))
	return {"colliders": sides, "ground": {
		"size": [_ground.size.x, _ground.size.y], "centre": [_ground.centre.x, _ground.centre.y],
		"restitution": _ground.restitution, "friction": _ground.friction,
	}}


func _wanted_layers() -> Array[int]:
	return _layers_of(_ground, ALL_LAYERS)


func _stays_level() -> bool:
	return true
