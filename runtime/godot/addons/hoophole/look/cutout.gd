@tool
class_name HoopholeCutout
extends RefCounted
## Cuts holes out of the picture and the shadows of a ground's meshes, or of a well's.

## The size of the array in holes.gdshaderinc.
const _MOST_HOLES: int = 64
const _CUT_SHADER: Shader = preload("cut.gdshader")

var _node: Node3D
var _look: HoopholeLook
var _circles: PackedVector3Array = []


## It cuts the [MeshInstance3D] children of [param node].
func _init(node: Node3D) -> void:
	_node = node
	var meshes: Array[MeshInstance3D] = []
	meshes.assign(node.get_children().filter(func(child: Node) -> bool: return child is MeshInstance3D))
	_look = HoopholeLook.new(meshes, _CUT_SHADER)
	_look.set_parameter(&"cut_walls_only", node is HoopholeHole)


## Of too many holes, those nearest to the camera are cut.
func show_holes(holes: Array[HoopholeHole]) -> void:
	var circles: PackedVector3Array = []
	for hole: HoopholeHole in holes:
		var centre: Vector3 = hole.get_global_transform_interpolated().origin
		circles.append(Vector3(centre.x, centre.z, hole.radius))
	var camera: Camera3D = _node.get_viewport().get_camera_3d()
	if circles.size() > _MOST_HOLES and camera != null:
		var eye: Vector3 = Vector3(camera.global_position.x, camera.global_position.z, 0.0)
		var sorted: Array = Array(circles)
		sorted.sort_custom(func(a: Vector3, b: Vector3) -> bool: return a.distance_to(eye) < b.distance_to(eye))
		circles = PackedVector3Array(sorted)
	circles = circles.slice(0, _MOST_HOLES)
	if circles != _circles:
		_circles = circles
		_look.set_parameter(&"holes", circles)
		_look.set_parameter(&"hole_count", circles.size())
