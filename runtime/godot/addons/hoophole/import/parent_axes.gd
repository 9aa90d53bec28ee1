@tool
class_name HoopholeParentAxes
extends RefCounted
## The world definition gives throws and paths in the export's axes. This takes them into the axes of each node's
## parent, so that they follow a group that is moved or turned in Godot.


static func adopt(node: Node3D, root: Node) -> void:
	var to_parent: Transform3D = _frame_of(node.get_parent(), root).inverse()
	if node is HoopholeBall:
		var ball: HoopholeBall = node
		ball.linear_velocity = to_parent.basis * ball.linear_velocity
		ball.angular_velocity = to_parent.basis * ball.angular_velocity
		ball.exported_motion = [ball.linear_velocity, ball.angular_velocity]
	elif node is HoopholeHole:
		var hole: HoopholeHole = node
		_adopt_path(hole, to_parent)


## Whatever holds a hole is level.
static func _adopt_path(hole: HoopholeHole, to_parent: Transform3D) -> void:
	var path: PackedVector2Array = []
	for point: Vector2 in hole.path:
		var local: Vector3 = to_parent * Vector3(point.x, 0.0, point.y)
		path.append(Vector2(local.x, local.z))
	hole.path = path


## The nodes are not in a tree yet, and have no global transforms.
static func _frame_of(node: Node, root: Node) -> Transform3D:
	var placed: Node3D = node as Node3D
	if placed == null or node == root:
		return Transform3D.IDENTITY
	return _frame_of(node.get_parent(), root) * placed.transform
