class_name HoopholeCarving
extends RefCounted
## The triangles of a hole's colliders, about its centre. A circle is a [Vector3] of x, z and radius.

## An opening is a polygon outside its circle, and at most this much wider.
const _TOLERANCE: float = 0.004
const _MOST_SIDES: int = 96


## Level ground out to [param reach], behind [param sides] and outside [param circles], of which the first is the
## hole's own. Each circle is cut from its own cell of their power diagram, where no other can reach further.
static func patch(circles: PackedVector3Array, sides: Array[Plane], reach: float) -> PackedVector3Array:
	var faces: PackedVector3Array = []
	for index: int in circles.size():
		var circle: Vector3 = circles[index]
		var centre: Vector3 = Vector3(circle.x, 0.0, circle.y)
		var bounds: Array[Plane] = _cell_of(index, circles) + sides
		if index > 0:
			for axis: Vector3 in [Vector3.RIGHT, Vector3.LEFT, Vector3.BACK, Vector3.FORWARD]:
				bounds.append(Plane(axis, reach))
		var count: int = clampi(ceili(PI / acos(circle.z / (circle.z + _TOLERANCE))), 12, _MOST_SIDES)
		var inner: float = circle.z / cos(PI / count)
		var outer: float = (reach + centre.length()) / cos(PI / count)
		for side: int in count if outer > inner else 0:
			var from: Vector3 = _direction(side, count)
			var to: Vector3 = _direction(side + 1, count)
			var sector: PackedVector3Array = [
					centre + from * inner, centre + from * outer, centre + to * outer, centre + to * inner]
			for bound: Plane in bounds:
				sector = Geometry3D.clip_polygon(sector, bound)
			for corner: int in range(2, sector.size()):
				if (sector[corner] - sector[0]).cross(sector[corner - 1] - sector[0]).y > 1e-6:
					faces.append_array([sector[0], sector[corner - 1], sector[corner]])
	return faces


## An upright wall of [param count] flat segments round the first circle, where it is outside the others.
static func wall(circles: PackedVector3Array, count: int, top: float, bottom: float) -> PackedVector3Array:
	var faces: PackedVector3Array = []
	var corner_radius: float = circles[0].z / cos(PI / count)
	for side: int in count:
		var from: Vector3 = _direction(side, count) * corner_radius
		var to: Vector3 = _direction(side + 1, count) * corner_radius
		for other: Vector3 in circles.slice(1):
			var centre: Vector3 = Vector3(other.x, 0.0, other.y)
			var from_depth: float = other.z - from.distance_to(centre)
			var to_depth: float = other.z - to.distance_to(centre)
			if from_depth > 0.0:
				from = to if to_depth > 0.0 else from.lerp(to, from_depth / (from_depth - to_depth))
			elif to_depth > 0.0:
				to = to.lerp(from, to_depth / (to_depth - from_depth))
		if from.distance_to(to) > 0.001:
			var high: Vector3 = Vector3.UP * top
			var low: Vector3 = Vector3.UP * bottom
			faces.append_array([from + high, to + high, to + low, from + high, to + low, from + low])
	return faces


static func _direction(side: int, count: int) -> Vector3:
	var angle: float = TAU * (side % count) / count
	return Vector3(cos(angle), 0.0, sin(angle))


## The radical axes between one circle and each other.
static func _cell_of(index: int, circles: PackedVector3Array) -> Array[Plane]:
	var planes: Array[Plane] = []
	var own: Vector3 = circles[index]
	for other: Vector3 in circles:
		var between: Vector3 = Vector3(other.x - own.x, 0.0, other.y - own.y)
		var apart: float = between.length()
		if apart > 1e-4:
			var normal: Vector3 = between / apart
			var along: float = (apart * apart + own.z * own.z - other.z * other.z) / (2.0 * apart)
			planes.append(Plane(normal, normal.x * own.x + normal.z * own.y + along))
		elif other.z > own.z:
			planes.append(Plane(Vector3.UP, -1.0)) # The larger of two concentric circles has all the ground.
	return planes
