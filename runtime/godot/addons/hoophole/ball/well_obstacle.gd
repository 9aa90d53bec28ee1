class_name HoopholeWellObstacle
extends HoopholeObstacle
## A hole's wall as balls meet it: an exact cylinder, which is absent inside other holes.

var _hole: HoopholeHole
var _holes: Array[HoopholeHole]


func _init(hole: HoopholeHole, holes: Array[HoopholeHole]) -> void:
	_hole = hole
	_holes = holes
	node = hole
	role = &"well"
	origin = hole.global_position
	restitution = HoopholeHole.WALL_RESTITUTION
	friction = HoopholeHole.WALL_FRICTION


func probe(centre: Vector3, radius: float, reach: float, _time: float, found: Array[HoopholeContact]) -> void:
	var offset: Vector3 = Vector3(centre.x - origin.x, 0.0, centre.z - origin.z)
	var from_axis: float = maxf(offset.length(), 1e-6)
	if from_axis > _hole.radius + radius or (from_axis > _hole.radius and _hole.is_in_another(centre, _holes)):
		return
	var top: float = origin.y - _hole.wall_top_depth
	var outward: Vector3 = offset / from_axis if from_axis > 1e-6 else Vector3.RIGHT
	var nearest: Vector3 = origin + outward * _hole.radius
	nearest.y = clampf(centre.y, top - _hole.wall_depth, top)
	if centre.distance_to(nearest) > reach or _hole.is_in_another(nearest, _holes):
		return
	if nearest.y == centre.y:
		found.append(HoopholeContact.new(self, _hole.radius - from_axis, -outward, 1.0 / from_axis))
	else:
		found.append(HoopholeContact.new(self, centre.distance_to(nearest), nearest.direction_to(centre), 1.0 / from_axis))
