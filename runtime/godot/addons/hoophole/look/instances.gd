@tool
class_name HoopholeInstances
extends MultiMeshInstance3D
## Draws any number of props that share a mesh, in their city's frame.

const _HIDDEN: Transform3D = Transform3D(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO, Vector3.ZERO)

var _poses: Array[Transform3D] = []


## One prop's place in a batch.
class Slot:
	var _batch: HoopholeInstances
	var _city: Node3D
	var _index: int

	func _init(batch: HoopholeInstances, city: Node3D, index: int) -> void:
		_batch = batch
		_city = city
		_index = index

	func show_at(global_pose: Transform3D) -> void:
		if is_instance_valid(_batch) and _city.is_inside_tree():
			_batch.set_pose(_index, _city.global_transform.affine_inverse() * global_pose)

	func hide() -> void:
		if is_instance_valid(_batch):
			_batch.set_pose(_index, _HIDDEN)


func _init(template: MeshInstance3D = null) -> void:
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	if template != null:
		multimesh.mesh = HoopholeSurfaceMerger.merged(template.mesh)
		material_override = template.material_override
		cast_shadow = template.cast_shadow
		layers = template.layers


func take_slot(city: Node3D) -> Slot:
	_poses.append(_HIDDEN)
	if _poses.size() > multimesh.instance_count: # Growing a multimesh clears it.
		multimesh.visible_instance_count = -1
		multimesh.instance_count = 2 * _poses.size()
		for index: int in _poses.size():
			multimesh.set_instance_transform(index, _poses[index])
	multimesh.visible_instance_count = _poses.size()
	return Slot.new(self, city, _poses.size() - 1)


func set_pose(index: int, pose: Transform3D) -> void:
	_poses[index] = pose
	multimesh.set_instance_transform(index, pose)
