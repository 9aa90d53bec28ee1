@tool
class_name HoopholeSolids
extends RefCounted
## The shapes of a world definition, for props and walls whose colliders were made or edited in Godot.


## One for the colliders of [param body]. It is empty if there are none.
static func of(body: CollisionObject3D) -> Dictionary:
	var hulls: Array[Dictionary] = []
	var colliders: Array[CollisionShape3D] = _colliders_of(body)
	for collider: CollisionShape3D in colliders:
		var box: BoxShape3D = collider.shape as BoxShape3D
		if box != null and colliders.size() == 1 and collider.transform.is_equal_approx(Transform3D.IDENTITY):
			return {"type": "box", "size": HoopholeJson.list_of(box.size)}
		hulls.append({"vertices": Array(collider.transform * _points_of(collider.shape)).map(HoopholeJson.list_of)})
	return {"type": "compound", "pieces": hulls} if not hulls.is_empty() else {}


## Whether the colliders of [param body] have all been disabled or freed. A ball and a ground need none.
static func is_disabled(body: CollisionObject3D) -> bool:
	var owners: PackedInt32Array = body.get_shape_owners()
	for shape_owner: int in owners:
		if not body.is_shape_owner_disabled(shape_owner):
			return false
	return not owners.is_empty() or not (body is HoopholeBall or body is HoopholeGround)


## Whether the colliders of [param body] are still those that the importer made from [param shape], at [param pose].
static func is_as_imported(body: CollisionObject3D, shape: Dictionary, pose: Transform3D = Transform3D.IDENTITY) -> bool:
	var colliders: Array[CollisionShape3D] = _colliders_of(body)
	var hulls: Array = shape.get("pieces", [shape])
	if colliders.size() != hulls.size():
		return false
	for index: int in hulls.size():
		var box: BoxShape3D = colliders[index].shape as BoxShape3D
		var convex: ConvexPolygonShape3D = colliders[index].shape as ConvexPolygonShape3D
		var hull: Dictionary = hulls[index]
		var vertices: Array = hull.get("vertices", [])
		var is_same_box: bool = box != null and "size" in hull and box.size.is_equal_approx(HoopholeJson.vector3(hull["size"]))
		var is_same_hull: bool = convex != null and not vertices.is_empty() and convex.points.size() == vertices.size() and (
				convex.points[0].is_equal_approx(HoopholeJson.vector3(vertices[0])))
		if not (is_same_box or is_same_hull) or not colliders[index].transform.is_equal_approx(pose):
			return false
	return true


static func bounds_of(shape: Dictionary) -> AABB:
	if "size" in shape:
		return AABB(HoopholeJson.vector3(shape["size"]) / -2.0, HoopholeJson.vector3(shape["size"]))
	var points: PackedVector3Array = []
	for hull: Dictionary in shape.get("pieces", [shape]):
		points.append_array(HoopholeJson.points(hull.get("vertices", [])))
	return bounds_round(points)


static func bounds_round(points: PackedVector3Array) -> AABB:
	var bounds: AABB = AABB(points[0], Vector3.ZERO) if not points.is_empty() else AABB()
	for point: Vector3 in points:
		bounds = bounds.expand(point)
	return bounds


## From its origin to the furthest corner of its bounds.
static func reach_of(shape: Dictionary) -> float:
	return reach_within(bounds_of(shape))


static func reach_within(bounds: AABB) -> float:
	return bounds.position.abs().max(bounds.end.abs()).length()


## A body whose colliders are all disabled keeps its shape, and is put on no layer.
static func _colliders_of(body: CollisionObject3D) -> Array[CollisionShape3D]:
	var takes_all: bool = is_disabled(body)
	var colliders: Array[CollisionShape3D] = []
	for child: Node in body.get_children():
		var collider: CollisionShape3D = child as CollisionShape3D
		if collider != null and collider.shape != null and (takes_all or not collider.disabled):
			colliders.append(collider)
	return colliders


static func _points_of(shape: Shape3D) -> PackedVector3Array:
	var convex: ConvexPolygonShape3D = shape as ConvexPolygonShape3D
	if convex != null:
		return convex.points
	var mesh: ArrayMesh = shape.get_debug_mesh()
	var points: Dictionary[Vector3, bool] = {}
	for point: Vector3 in mesh.surface_get_arrays(mesh.get_surface_count() - 1)[Mesh.ARRAY_VERTEX]:
		points[point] = true
	return PackedVector3Array(points.keys())
