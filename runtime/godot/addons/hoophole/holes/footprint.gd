class_name HoopholeFootprint
extends RefCounted
## One convex piece of a wall as seen from above, in world axes.

var bounds: AABB

var _outline: PackedVector2Array # Its last point is its first.
var _middle: Vector2


func _init(corners: PackedVector3Array) -> void:
	var plan: PackedVector2Array = []
	bounds = AABB(corners[0], Vector3.ZERO)
	for corner: Vector3 in corners:
		bounds = bounds.expand(corner)
		plan.append(Vector2(corner.x, corner.z))
		_middle += plan[-1] / corners.size()
	_outline = Geometry2D.convex_hull(plan)


## The level normal of the side nearest to [param point], and as [member Plane.d] the distance to it, which is negative
## inside.
func nearest(point: Vector3) -> Plane:
	var at: Vector2 = Vector2(point.x, point.z)
	var way_out: Vector2 = Vector2.INF
	var height: float = -INF
	var outward: Vector2 = Vector2.RIGHT
	for corner: int in _outline.size() - 1:
		var from: Vector2 = _outline[corner]
		var to: Vector2 = _outline[corner + 1]
		var way: Vector2 = at - Geometry2D.get_closest_point_to_segment(at, from, to)
		if way.length_squared() < way_out.length_squared():
			way_out = way
		# The top and the foot of an upright edge differ only by rounding, and the side between them has no direction.
		if from.distance_to(to) > 1e-3:
			var normal: Vector2 = from.direction_to(to).orthogonal()
			normal *= signf(normal.dot(from - _middle))
			if normal.dot(at - from) > height:
				height = normal.dot(at - from)
				outward = normal
	if height > 0.0 and way_out != Vector2.ZERO:
		return Plane(Vector3(way_out.x, 0.0, way_out.y).normalized(), way_out.length())
	return Plane(Vector3(outward.x, 0.0, outward.y), height if is_finite(height) else way_out.length())
