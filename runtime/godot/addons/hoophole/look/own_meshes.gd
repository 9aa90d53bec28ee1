@tool
class_name HoopholeOwnMeshes
extends RefCounted
## Finds an object's meshes, without those of the objects that are nested in it.


static func of(object: Node) -> Array[MeshInstance3D]:
	var meshes: Array[MeshInstance3D] = []
	for child: Node in object.get_children():
		if child is MeshInstance3D:
			meshes.append(child)
		if not _is_object(child):
			meshes.append_array(of(child))
	return meshes


static func _is_object(node: Node) -> bool:
	return node is HoopholeHoop or node is HoopholeHole or node is HoopholeCity or node is PhysicsBody3D
