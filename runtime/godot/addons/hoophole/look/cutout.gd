@tool
class_name HoopholeCutout
extends RefCounted
## Cuts holes out of the picture and the shadows of a ground's meshes, or of a well's.

const _CUT_SHADER: Shader = preload("cut.gdshader")

var _look: HoopholeLook
var _circles: PackedVector3Array = []


## It cuts the [MeshInstance3D] children of [param node].
func _init(node: Node3D) -> void:
	var meshes: Array[MeshInstance3D] = []
	meshes.assign(node.get_children().filter(func(child: Node) -> bool: return child is MeshInstance3D))
	_look = HoopholeLook.new(meshes, _CUT_SHADER)
	_look.set_parameter(&"cut_walls_only", node is HoopholeHole)


## They are as [HoopholeOpenings] gives them.
func show_circles(circles: PackedVector3Array) -> void:
	if circles != _circles:
		_circles = circles
		_look.set_parameter(&"holes", circles)
		_look.set_parameter(&"hole_count", circles.size())
