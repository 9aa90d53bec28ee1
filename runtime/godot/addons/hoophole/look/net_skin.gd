class_name HoopholeNetSkin
extends RefCounted
## Poses a hoop's skinned net, and draws its cords at least a pixel wide.

const _CORD_SHADER: Shader = preload("cord.gdshader")

var _skeleton: Skeleton3D
var _bones: PackedInt32Array = [] # For each knot.
var _from_hoop: Transform3D
var _look: HoopholeLook


func _init(hoop: Node3D, cord_radius: float) -> void:
	for mesh: MeshInstance3D in hoop.find_children("*", "MeshInstance3D", true, false):
		if mesh.skin != null and mesh.get_parent() is Skeleton3D:
			_skeleton = mesh.get_parent()
			_from_hoop = _skeleton.global_transform.inverse() * hoop.global_transform
			for joint: int in mesh.skin.get_bind_count():
				var bone_name: StringName = mesh.skin.get_bind_name(joint)
				_bones.append(mesh.skin.get_bind_bone(joint) if bone_name.is_empty() else _skeleton.find_bone(bone_name))
			_look = HoopholeLook.new([mesh], _CORD_SHADER)
			_look.set_parameter(&"cord_radius", cord_radius)
			return


## [param knots] are in the hoop's frame.
func pose(knots: PackedVector3Array) -> void:
	if is_instance_valid(_skeleton):
		for knot: int in mini(knots.size(), _bones.size()):
			_skeleton.set_bone_pose_position(_bones[knot], _from_hoop * knots[knot])
