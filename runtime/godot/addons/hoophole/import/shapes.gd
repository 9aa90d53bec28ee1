@tool
class_name HoopholeShapes
extends RefCounted
## Makes the engine's colliders from a world definition's shapes. Equal shapes share their resources.

## A ring's straight pieces stray at most this far from its circle.
const _RING_TOLERANCE: float = 0.0006

var _made: Dictionary[Dictionary, Array] = {}


static func add_to(body: CollisionObject3D, shape: Shape3D, pose: Transform3D = Transform3D.IDENTITY) -> void:
	var node: CollisionShape3D = CollisionShape3D.new()
	node.name = "Shape%d" % (body.get_child_count() + 1)
	node.shape = shape
	node.transform = pose
	body.add_child(node)


static func _hulls_of(shape: Dictionary) -> Array:
	return [shape] if shape["type"] == "hull" else shape.get("pieces", [])


## Adds the shape to [param body] as [CollisionShape3D] children.
func add(body: CollisionObject3D, shape: Dictionary) -> void:
	if shape["type"] == "torus":
		_add_ring(body, shape)
		return
	if shape not in _made:
		_made[shape] = _convexes_of(shape)
	for convex: Shape3D in _made[shape]:
		add_to(body, convex)


func _convexes_of(shape: Dictionary) -> Array[Shape3D]:
	var convexes: Array[Shape3D] = []
	if shape["type"] == "box":
		var box: BoxShape3D = BoxShape3D.new()
		box.size = HoopholeJson.vector3(shape["size"])
		convexes.append(box)
	for hull: Dictionary in _hulls_of(shape):
		var convex: ConvexPolygonShape3D = ConvexPolygonShape3D.new()
		convex.points = HoopholeJson.points(hull["vertices"])
		convexes.append(convex)
	return convexes


func _add_ring(body: CollisionObject3D, torus: Dictionary) -> void:
	var radius: float = torus["radius"]
	var count: int = clampi(ceili(PI * sqrt(radius / (4.0 * _RING_TOLERANCE))), 32, 144)
	var half: float = PI / count
	var to_corner: float = 2.0 * radius / (1.0 + cos(half)) # As far outside the circle as a middle is inside it.
	var capsule: CapsuleShape3D = CapsuleShape3D.new()
	capsule.radius = torus["tubeRadius"]
	capsule.height = 2.0 * (to_corner * sin(half) + capsule.radius)
	var first: Transform3D = Transform3D(Basis(Vector3.RIGHT, PI / 2.0), Vector3.RIGHT * (to_corner * cos(half)))
	for index: int in count:
		add_to(body, capsule, first.rotated(Vector3.UP, 2.0 * half * index))
