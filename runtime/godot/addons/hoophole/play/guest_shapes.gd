class_name HoopholeGuestShapes
extends RefCounted
## The shapes of one of the physics server's bodies, as the simulation takes them.

enum Type { BOX, SPHERE, CAPSULE, CYLINDER, HULL, MESH }

## A world boundary becomes a box of this size.
const _BOUNDARY: Vector3 = Vector3(8000.0, 100.0, 8000.0)
## A mesh or a height map with more numbers is known only by their count.
const _MOST_HASHED: int = 4096

## For each shape: its type, its transform, its size, its first point and its count of points.
var parts: Array = []
var points: PackedVector3Array = []
## Round all but its meshes.
var bounds: AABB
## The lowest that its separation rays reach.
var lowest_ray: float = INF
## Each is a transform and the data of a height map, which is not among the parts.
var height_maps: Array[Array] = []

var _has_bounds: bool = false


## A body's global transform without its scale, which is left to its shapes.
static func rigid_part_of(global: Transform3D) -> Transform3D:
	var axes: Basis = global.basis.orthonormalized()
	return Transform3D(Basis(axes.x, axes.y, axes.x.cross(axes.y)), global.origin)


## A number that changes when the body's shapes do. [param owner] is its node, and may be null.
static func fingerprint_of(rid: RID, owner: Object, global: Transform3D) -> int:
	var items: Array = [global.basis.get_scale().snappedf(1e-3)]
	for index: int in _enabled_shapes(rid, owner):
		var data: Variant = PhysicsServer3D.shape_get_data(PhysicsServer3D.body_get_shape(rid, index))
		if data is Dictionary:
			var fields: Dictionary = data
			var list: Variant = fields.get("faces", fields.get("heights", []))
			if len(list) > _MOST_HASHED:
				data = len(list)
		items.append_array([PhysicsServer3D.body_get_shape_transform(rid, index), data])
	return items.hash()


static func of_body(rid: RID, owner: Object, global: Transform3D) -> HoopholeGuestShapes:
	var shapes: HoopholeGuestShapes = HoopholeGuestShapes.new()
	var scale: Transform3D = Transform3D(rigid_part_of(global).basis.transposed() * global.basis, Vector3.ZERO)
	for index: int in _enabled_shapes(rid, owner):
		var shape: RID = PhysicsServer3D.body_get_shape(rid, index)
		var transform: Transform3D = PhysicsServer3D.body_get_shape_transform(rid, index)
		shapes._add(PhysicsServer3D.shape_get_type(shape), PhysicsServer3D.shape_get_data(shape),
				transform if scale.is_equal_approx(Transform3D.IDENTITY) else scale * transform)
	return shapes


## The triangles over some [param cells] of a height map.
static func of_height_map(transform: Transform3D, map: Dictionary, cells: Rect2i) -> HoopholeGuestShapes:
	var heights: PackedFloat32Array = map["heights"]
	var width: int = map["width"]
	var depth: int = map["depth"]
	var corner: Callable = func(x: int, z: int) -> Vector3:
		return Vector3(x - (width - 1) / 2.0, heights[z * width + x], z - (depth - 1) / 2.0)
	var faces: PackedVector3Array = []
	for z: int in range(cells.position.y, mini(cells.end.y, depth - 1)):
		for x: int in range(cells.position.x, mini(cells.end.x, width - 1)):
			var quad: PackedVector3Array = [corner.call(x, z), corner.call(x + 1, z), corner.call(x, z + 1), corner.call(x + 1, z + 1)]
			if (quad[0] + quad[1] + quad[2] + quad[3]).is_finite(): # A height that is not a number is a gap.
				faces.append_array([quad[0], quad[1], quad[2], quad[1], quad[3], quad[2]])
	var shapes: HoopholeGuestShapes = HoopholeGuestShapes.new()
	shapes._add_points(Type.MESH, transform * faces)
	return shapes


static func _enabled_shapes(rid: RID, owner: Object) -> Array:
	var node: CollisionObject3D = owner as CollisionObject3D
	var indices: Array = range(PhysicsServer3D.body_get_shape_count(rid))
	if node == null or node.get_rid() != rid:
		return indices
	for shape_owner: int in node.get_shape_owners():
		if node.is_shape_owner_disabled(shape_owner):
			for shape: int in node.shape_owner_get_shape_count(shape_owner):
				indices.erase(node.shape_owner_get_shape_index(shape_owner, shape))
	return indices


func _add(type: PhysicsServer3D.ShapeType, data: Variant, transform: Transform3D) -> void:
	var scale: Vector3 = transform.basis.get_scale().abs()
	match type:
		PhysicsServer3D.SHAPE_BOX:
			var half: Vector3 = data
			_add_solid(Type.BOX, transform, 2.0 * half * scale, half * scale)
		PhysicsServer3D.SHAPE_SPHERE:
			var radius: float = data * scale.x
			_add_solid(Type.SPHERE, transform, Vector3(radius, 0.0, 0.0), Vector3.ONE * radius)
		PhysicsServer3D.SHAPE_CAPSULE, PhysicsServer3D.SHAPE_CYLINDER:
			var is_capsule: bool = type == PhysicsServer3D.SHAPE_CAPSULE
			var radius: float = data["radius"] * scale.x
			var height: float = data["height"] * scale.y
			height = maxf(height, 2.0 * radius) if is_capsule else height
			_add_solid(Type.CAPSULE if is_capsule else Type.CYLINDER, transform, Vector3(radius, height, 0.0),
					Vector3(radius, height / 2.0, radius))
		PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			var corners: PackedVector3Array = data
			_add_points(Type.HULL, transform * corners)
			_include(HoopholeSolids.bounds_round(transform * corners))
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON:
			var faces: PackedVector3Array = data["faces"]
			_add_points(Type.MESH, transform * faces)
		PhysicsServer3D.SHAPE_HEIGHTMAP:
			height_maps.append([transform, data])
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
			var local: Plane = data
			var plane: Plane = transform * local
			var middle: Vector3 = plane.get_center() - plane.normal * _BOUNDARY.y / 2.0
			_add_solid(Type.BOX, Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), middle), _BOUNDARY, _BOUNDARY / 2.0)
		PhysicsServer3D.SHAPE_SEPARATION_RAY:
			var length: float = data["length"]
			lowest_ray = minf(lowest_ray, (transform * Vector3(0.0, 0.0, length)).y)


func _add_solid(type: Type, transform: Transform3D, size: Vector3, half: Vector3) -> void:
	if half[half.min_axis_index()] > 0.0:
		parts.append_array([type, rigid_part_of(transform), size, 0, 0])
		_include(rigid_part_of(transform) * AABB(-half, 2.0 * half))


func _add_points(type: Type, added: PackedVector3Array) -> void:
	if not added.is_empty():
		parts.append_array([type, Transform3D.IDENTITY, Vector3.ZERO, points.size(), added.size()])
		points.append_array(added)


func _include(box: AABB) -> void:
	bounds = bounds.merge(box) if _has_bounds else box
	_has_bounds = true
