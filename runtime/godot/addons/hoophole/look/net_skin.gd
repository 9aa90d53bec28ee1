class_name HoopholeNetSkin
extends RefCounted
## Poses a hoop's skinned net, and draws its cords at least a pixel wide.

const _CORD_SHADER: Shader = preload("cord.gdshader")

var _skeleton: Skeleton3D
var _bones: PackedInt32Array = [] # For each knot.
var _from_hoop: Transform3D
var _turns: HoopholeKnotTurns
var _looks: Array[HoopholeLook] = []


## [param shape] is the net of the world definition.
func _init(hoop: Node3D, shape: Dictionary) -> void:
	_turns = HoopholeKnotTurns.new(shape)
	for mesh: MeshInstance3D in HoopholeOwnMeshes.of(hoop):
		if mesh.skin == null or mesh.get_parent() is not Skeleton3D:
			continue
		if _skeleton == null:
			_skeleton = mesh.get_parent()
			_from_hoop = _skeleton.global_transform.inverse() * hoop.global_transform
			for joint: int in mesh.skin.get_bind_count():
				var bone_name: StringName = mesh.skin.get_bind_name(joint)
				_bones.append(mesh.skin.get_bind_bone(joint) if bone_name.is_empty() else _skeleton.find_bone(bone_name))
		var own_radius: Variant = HoopholeOutline.value_at(mesh.get_meta(&"extras", {}), ["hoophole", "strandRadius"])
		var radius: float = own_radius if own_radius is float else shape["cordRadius"]
		if radius > 0.0: # Ribbons and shells are wide already.
			_looks.append(HoopholeLook.new([mesh], _CORD_SHADER))
			_looks[-1].set_parameter(&"cord_radius", radius)


## [param knots] are in the hoop's frame.
func pose(knots: PackedVector3Array) -> void:
	if is_instance_valid(_skeleton):
		var turns: Array[Quaternion] = _turns.of(knots)
		for knot: int in mini(knots.size(), _bones.size()):
			_skeleton.set_bone_pose_position(_bones[knot], _from_hoop * knots[knot])
			_skeleton.set_bone_pose_rotation(_bones[knot], turns[knot])
