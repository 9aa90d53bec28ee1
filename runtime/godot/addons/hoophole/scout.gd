class_name HoopholeScout
extends RefCounted
## Shape queries on one physics space. Results are those of [method PhysicsDirectSpaceState3D.intersect_shape], so a
## body appears once for each of its shapes.

const ALL_LAYERS: int = 0xFFFFFFFF
const _MOST_HITS: int = 2048

var _space: RID
var _query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
var _sphere: SphereShape3D = SphereShape3D.new()
var _cylinder: CylinderShape3D = CylinderShape3D.new()
var _box: BoxShape3D = BoxShape3D.new()


func _init(space: RID) -> void:
	_space = space


func in_sphere(centre: Vector3, radius: float, mask: int, except: Array[RID]) -> Array[Dictionary]:
	_sphere.radius = radius
	return _aim(_sphere, centre, mask, except).intersect_shape(_query, _MOST_HITS)


## The cylinder is upright.
func in_cylinder(centre: Vector3, radius: float, height: float) -> Array[Dictionary]:
	_cylinder.radius = radius
	_cylinder.height = height
	return _aim(_cylinder, centre, ALL_LAYERS, []).intersect_shape(_query, _MOST_HITS)


func in_box(box: AABB, except: Array[RID] = []) -> Array[Dictionary]:
	_box.size = box.size
	return _aim(_box, box.get_center(), ALL_LAYERS, except).intersect_shape(_query, _MOST_HITS)


## For each surface that a sphere overlaps, the deepest point of the sphere and then that of the surface.
func points_near(centre: Vector3, radius: float, except: Array[RID], most: int) -> Array[Vector3]:
	_sphere.radius = radius
	return _aim(_sphere, centre, ALL_LAYERS, except).collide_shape(_query, most)


func _aim(shape: Shape3D, centre: Vector3, mask: int, except: Array[RID]) -> PhysicsDirectSpaceState3D:
	_query.shape_rid = shape.get_rid()
	_query.transform = Transform3D(Basis.IDENTITY, centre)
	_query.collision_mask = mask
	_query.exclude = except
	return PhysicsServer3D.space_get_direct_state(_space)
