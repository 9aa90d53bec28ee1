class_name HoopholeNetSkin
extends Node
## Poses a hoop's skinned net, and draws its cords at least a pixel wide. It is an internal child of the hoop.
##
## Godot's physics interpolation does not reach a skeleton's bones, so this poses them in each drawn frame.

const _CORD_SHADER: Shader = preload("cord.gdshader")

var _hoop: HoopholeHoop
var _skeleton: Skeleton3D
var _bones: PackedInt32Array = [] # For each knot.
var _looks: Array[HoopholeLook] = []
var _moved_frame: int = -1 # The last physics frame in which the net moved.


## [param shape] is the net of the world definition. The hoop's meshes must be in place.
func _init(hoop: HoopholeHoop, shape: Dictionary) -> void:
	_hoop = hoop
	process_mode = PROCESS_MODE_ALWAYS # As a node does, the net reaches its last pose when the game is paused.
	for mesh: MeshInstance3D in HoopholeOwnMeshes.of(hoop):
		if mesh.skin == null or mesh.get_parent() is not Skeleton3D:
			continue
		if _skeleton == null:
			_find_bones(mesh)
		var radius: float = _strand_radius_of(mesh, shape)
		if radius > 0.0: # Ribbons and shells are wide already.
			_looks.append(HoopholeLook.new([mesh], _CORD_SHADER, true))
			_looks[-1].set_parameter(&"cord_radius", radius)
	hoop.net_moved.connect(_on_net_moved)


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PROCESS:
		var is_moving: bool = _moved_frame == Engine.get_physics_frames()
		_pose(Engine.get_physics_interpolation_fraction() if is_moving else 1.0)
		set_process_internal(is_moving)


func _strand_radius_of(mesh: MeshInstance3D, shape: Dictionary) -> float:
	var own: Variant = HoopholeOutline.value_at(mesh.get_meta(&"extras", {}), ["hoophole", "strandRadius"])
	return own if own is float else shape["cordRadius"]


func _find_bones(mesh: MeshInstance3D) -> void:
	_skeleton = mesh.get_parent()
	for joint: int in mesh.skin.get_bind_count():
		var bone_name: StringName = mesh.skin.get_bind_name(joint)
		_bones.append(mesh.skin.get_bind_bone(joint) if bone_name.is_empty() else _skeleton.find_bone(bone_name))


func _on_net_moved() -> void:
	_moved_frame = Engine.get_physics_frames()
	if is_physics_interpolated_and_enabled():
		set_process_internal(true)
	else:
		_pose(1.0)


## [param weight] is 0 for the physics frame before last, and 1 for the last.
func _pose(weight: float) -> void:
	if is_instance_valid(_skeleton) and _skeleton.is_inside_tree():
		_hoop.pose_skeleton(_skeleton, _bones, _skeleton.global_transform.affine_inverse() * _hoop.global_transform, weight)
