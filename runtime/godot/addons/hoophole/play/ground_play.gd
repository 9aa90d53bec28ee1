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


func _parameters() -> Dictionary:
	var sides: Array[Dictionary] = []
	var exported_sides: Array = exported().get("colliders", [])
	for child: Node in _ground.get_children():
		var side: HoopholeWall = child as HoopholeWall
		if side != null and side.is_side:
			sides.append(HoopholeWallPlay.collider_of(side, side.transform, exported_sides))
	return {"colliders": sides, "ground": {
		"size": [_ground.size.x, _ground.size.y], "centre": [_ground.centre.x, _ground.centre.y],
		"restitution": _ground.restitution, "friction": _ground.friction,
	}}


func _wanted_layers() -> Array[int]:
	return [_ground.collision_layer, ALL_LAYERS]


func _stays_level() -> bool:
	return true
