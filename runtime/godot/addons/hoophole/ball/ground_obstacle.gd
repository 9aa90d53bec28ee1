class_name HoopholeGroundObstacle
extends HoopholeObstacle
## A ground as balls meet it: a rectangle with no thickness, less the exact circles of its holes.

const _ON_THE_LINE: float = 1e-4

## Smaller grounds at the same height. A ball over one of those does not meet this one.
var covers: Array[HoopholeGroundObstacle] = []
var half_size: Vector2
## With its origin at the rectangle's centre.
var frame: Transform3D

var _to_local: Transform3D
var _circles: PackedVector3Array # As x, z and radius.


func _init(ground: HoopholeGround, holes: Array[HoopholeHole]) -> void:
	node = ground
	role = &"surface"
	restitution = ground.restitution
	friction = ground.friction
	half_size = ground.size / 2.0
	frame = ground.global_transform.translated_local(Vector3(ground.centre.x, 0.0, ground.centre.y))
	_to_local = frame.inverse()
	for hole: HoopholeHole in holes:
		if hole.cuts(frame.origin.y):
			var centre: Vector3 = _to_local * hole.global_position
			_circles.append(Vector3(centre.x, centre.z, hole.radius))


func height_of(point: Vector3) -> float:
	return (_to_local * point).y


func is_solid_under(point: Vector3) -> bool:
	var local: Vector3 = _to_local * point
	return _is_solid(Vector2(local.x, local.z))


func probe(centre: Vector3, radius: float, reach: float, _time: float, found: Array[HoopholeContact]) -> void:
	var local: Vector3 = _to_local * centre
	if absf(local.y) > reach:
		return
	for cover: HoopholeGroundObstacle in covers:
		if cover.is_solid_under(centre):
			return
	var plan: Vector2 = Vector2(local.x, local.z)
	if _is_solid(plan):
		# A ball that was placed partly sunk is lifted out. One that comes from below is stopped before that depth.
		var side: float = 1.0 if local.y > -0.9 * radius else -1.0
		found.append(HoopholeContact.new(self, local.y * side, frame.basis.y * side))
		return
	for edge: Vector3 in _edge_points(plan, radius, reach):
		var offset: Vector3 = local - Vector3(edge.x, 0.0, edge.y)
		var distance: float = maxf(offset.length(), 1e-6)
		if distance <= reach and _is_solid(Vector2(edge.x, edge.y)):
			found.append(HoopholeContact.new(self, distance, frame.basis * offset.normalized(), edge.z / distance))


func _is_solid(plan: Vector2) -> bool:
	if absf(plan.x) > half_size.x + _ON_THE_LINE or absf(plan.y) > half_size.y + _ON_THE_LINE:
		return false
	for circle: Vector3 in _circles:
		if plan.distance_to(Vector2(circle.x, circle.y)) < circle.z - _ON_THE_LINE:
			return false
	return true


## Every point that may be the nearest solid one to [param plan], as x, z and the edge's bend towards it.
func _edge_points(plan: Vector2, radius: float, reach: float) -> PackedVector3Array:
	var on_side: Vector2 = plan.clamp(-half_size, half_size)
	var points: PackedVector3Array = [Vector3(on_side.x, on_side.y, 0.0)]
	var near: PackedVector3Array = []
	for circle: Vector3 in _circles:
		var centre: Vector2 = Vector2(circle.x, circle.y)
		var from_centre: float = plan.distance_to(centre)
		if absf(from_centre - circle.z) > reach:
			continue
		if from_centre < circle.z:
			var outward: Vector2 = (plan - centre) / from_centre if from_centre > 1e-6 else Vector2.RIGHT
			var count: int = 3 if circle.z < radius else 1 # A ball too large for the hole sits on three points.
			for index: int in count:
				var point: Vector2 = centre + outward.rotated(index * TAU / 3.0) * circle.z
				points.append(Vector3(point.x, point.y, circle.z / maxf(from_centre, 1e-6) - 1.0))
		for other: Vector3 in near:
			var between: Vector2 = Vector2(other.x, other.y) - centre
			if not between.is_zero_approx(): # Two circles meet on their radical axis.
				var share: float = 0.5 + (circle.z * circle.z - other.z * other.z) / (2.0 * between.length_squared())
				_add_crossings(points, circle, centre + between * share, between.orthogonal().normalized())
		for side: float in [-1.0, 1.0]:
			_add_crossings(points, circle, Vector2(half_size.x * side, centre.y), Vector2.DOWN)
			_add_crossings(points, circle, Vector2(centre.x, half_size.y * side), Vector2.RIGHT)
		near.append(circle)
	return points


## Where a circle meets the line that passes nearest to its centre at [param foot].
func _add_crossings(points: PackedVector3Array, circle: Vector3, foot: Vector2, along: Vector2) -> void:
	var half_chord_squared: float = circle.z * circle.z - foot.distance_squared_to(Vector2(circle.x, circle.y))
	if half_chord_squared > 0.0:
		for side: float in [-1.0, 1.0]:
			var point: Vector2 = foot + along * (side * sqrt(half_chord_squared))
			points.append(Vector3(point.x, point.y, 0.0))
