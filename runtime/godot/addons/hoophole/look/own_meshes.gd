@tool
class_name HoopholeOwnMeshes
extends RefCounted
## Finds an object's meshes, without those of the objects that are nested in it.


static func of(object: Node) -> Array[MeshInstance3D]:
	var meshes: Array[MeshInstance3D] = []
	for child: Node in object.get_children():
		if child is MeshInstance3D:
			meshes.append(child)
		if not is_object(child):
			meshes.append_array(of(child))
	return meshes


## The meshes of one part of an object, such as a ball's [code]Body[/code], at every level of detail.
static func parts(object: Node, part: String) -> Array[MeshInstance3D]:
	return of(object).filter(func(mesh: MeshInstance3D) -> bool:
		return mesh.name.ends_with("_" + part) or mesh.name.match("*_%s_LOD?" % part))


static func is_object(node: Node) -> bool:
	return node is PhysicsBody3D or node is HoopholeHoop or node is HoopholeHole or node is HoopholeCity
