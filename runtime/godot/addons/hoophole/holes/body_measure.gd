class_name HoopholeBodyMeasure
extends RefCounted
## The size of a rigid body's shapes, about its centre of mass and in its own axes.

var box: AABB
## To its furthest point.
var reach: float = 0.0
## The radius of the smallest hole under its centre that it drops through upright.
var footprint: float = 0.0
## The radius of a sphere that it is sure to fill.
var core: float = 0.0

var _is_sphere: bool = false


func _init(rid: RID) -> void:
	var centre: Vector3 = PhysicsServer3D.body_get_direct_state(rid).center_of_mass_local
	var count: int = PhysicsServer3D.body_get_shape_count(rid)
	for index: int in count:
		var shape: RID = PhysicsServer3D.body_get_shape(rid, index)
		var pose: Transform3D = PhysicsServer3D.body_get_shape_transform(rid, index).translated(-centre)
		for point: Vector3 in pose * _outline_of(shape):
			box = box.expand(point)
			reach = maxf(reach, point.length())
			footprint = maxf(footprint, Vector2(point.x, point.z).length())
	var type: PhysicsServer3D.ShapeType = PhysicsServer3D.SHAPE_CUSTOM
	if count == 1:
		type = PhysicsServer3D.shape_get_type(PhysicsServer3D.body_get_shape(rid, 0))
	_is_sphere = type == PhysicsServer3D.SHAPE_SPHERE
	if _is_sphere or type == PhysicsServer3D.SHAPE_BOX:
		var room: Vector3 = box.end.min(-box.position)
		core = room[room.min_axis_index()]


## How far it reaches above its centre and below that, as x and y, when it has these axes.
func extents(axes: Basis) -> Vector2:
	if _is_sphere:
		return Vector2(reach, reach)
	var turned: AABB = Transform3D(axes, Vector3.ZERO) * box
	return Vector2(turned.end.y, -turned.position.y).minf(reach)


## Points whose hull stands for the shape.
func _outline_of(shape: RID) -> PackedVector3Array:
	var data: Variant = PhysicsServer3D.shape_get_data(shape)
	var points: PackedVector3Array = []
	match PhysicsServer3D.shape_get_type(shape):
		PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			points = data
		PhysicsServer3D.SHAPE_BOX:
			var half: Vector3 = data
			for corner: int in 8:
				points.append(AABB(-half, half * 2.0).get_endpoint(corner))
		PhysicsServer3D.SHAPE_SPHERE:
			var radius: float = data
			for axis: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
				points.append_array([axis * radius, axis * -radius])
		PhysicsServer3D.SHAPE_CAPSULE, PhysicsServer3D.SHAPE_CYLINDER:
			var sizes: Dictionary = data
			var radius: float = sizes["radius"]
			var height: float = sizes["height"]
			for side: Vector3 in [Vector3.RIGHT, Vector3.LEFT, Vector3.BACK, Vector3.FORWARD]:
				points.append_array([side * radius + Vector3.UP * (height / 2.0), side * radius - Vector3.UP * (height / 2.0)])
	return points
