class_name HoopholeShapeObstacle
extends HoopholeObstacle
## The torus or box of a hoop or a wall, with its exact shape.

## The shape's axes, in world axes.
var axes: Basis
## In the shape's own frame.
var bounds: AABB

var _ring_radius: float = 0.0 # Zero for a box.
var _tube_radius: float = 0.0


static func can_be(shape: Dictionary) -> bool:
	return shape["type"] == "torus" or shape["type"] == "box"


## [param shape] is from the world definition.
func _init(shape: Dictionary) -> void:
	var half: Vector3
	if shape["type"] == "torus":
		_ring_radius = shape["radius"]
		_tube_radius = shape["tubeRadius"]
		half = Vector3(_ring_radius, 0.0, _ring_radius) + Vector3.ONE * _tube_radius
	else:
		half = HoopholeJson.vector3(shape["size"]) / 2.0
	bounds = AABB(-half, half * 2.0)


func probe(centre: Vector3, radius: float, reach: float, time: float, found: Array[HoopholeContact]) -> void:
	var local: Vector3 = (centre - origin - velocity * time) * axes
	if local.distance_to(local.clamp(bounds.position, bounds.end)) > reach:
		return
	var surface: Plane = nearest(local)
	if surface.d > reach:
		return
	if _ring_radius == 0.0:
		found.append(HoopholeContact.new(self, surface.d, axes * surface.normal))
		return
	var from_axis: float = maxf(Vector2(local.x, local.z).length(), 1e-6)
	var concavity: float = maxf(0.0, _ring_radius / from_axis - 1.0) / (maxf(surface.d, 0.0) + _tube_radius)
	found.append(HoopholeContact.new(self, surface.d, axes * surface.normal, concavity))
	if radius + _tube_radius > _ring_radius: # A ball too large for the ring sits on three points of it.
		for angle: float in [TAU / 3.0, -TAU / 3.0]:
			surface = _nearest_on_section(_outward(local).rotated(Vector3.UP, angle), local)
			found.append(HoopholeContact.new(self, surface.d, axes * surface.normal))


## The normal of the surface nearest to a point in the shape's frame, and as [member Plane.d] the distance to it.
func nearest(local: Vector3) -> Plane:
	if _ring_radius > 0.0:
		return _nearest_on_section(_outward(local), local)
	var outside: Vector3 = local - local.clamp(bounds.position, bounds.end)
	if outside.length_squared() > 0.0:
		return Plane(outside.normalized(), outside.length())
	var gaps: Vector3 = local.abs() - bounds.end
	var axis: int = gaps.max_axis_index()
	var normal: Vector3 = Vector3.ZERO
	normal[axis] = -1.0 if local[axis] < 0.0 else 1.0
	return Plane(normal, gaps[axis])


func _outward(local: Vector3) -> Vector3:
	var level: Vector3 = Vector3(local.x, 0.0, local.z)
	return level.normalized() if level.length() > 1e-6 else Vector3.RIGHT


func _nearest_on_section(outward: Vector3, local: Vector3) -> Plane:
	var offset: Vector3 = local - outward * _ring_radius
	return Plane(offset.normalized() if offset.length() > 1e-6 else Vector3.UP, offset.length() - _tube_radius)
