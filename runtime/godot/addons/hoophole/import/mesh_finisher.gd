@tool
class_name HoopholeMeshFinisher
extends RefCounted
## Gives the mesh nodes of an imported level their visibility ranges, and makes a [HoopholeMesh] of each that can be
## drawn as an instance. Godot's importer would undo both if they came before it makes the meshes.

var _users: Dictionary[Mesh, Array] = {} # For each mesh that may be instanced, its nodes.
var _merged: Dictionary[Mesh, Mesh] = {}
var _stored: Array[StringName] = [] # The properties that are saved with a mesh node.


func _init() -> void:
	for property: Dictionary in ClassDB.class_get_property_list(&"MeshInstance3D"):
		if property["usage"] & PROPERTY_USAGE_STORAGE:
			_stored.append(property["name"])


func finish(root: Node) -> void:
	_visit(root, root, [])
	for mesh: Mesh in _users:
		if _users[mesh].size() > 1 and not _is_blended(mesh):
			for node: MeshInstance3D in _users[mesh]:
				_make_instanced(node)


## [param object] is the nearest object at or above [param parent], and [param distances] are its levels' distances.
func _visit(parent: Node, object: Node, distances: Array) -> void:
	for child: Node in parent.get_children():
		if child is ImporterMeshInstance3D:
			child = _with_mesh_made(child as ImporterMeshInstance3D)
		if child is MeshInstance3D:
			HoopholeLevels.set_range(child as MeshInstance3D, distances)
			if object.get_parent() is HoopholeCity:
				_merge_surfaces(child as MeshInstance3D)
			_note_user(child as MeshInstance3D, object)
		if HoopholeOwnMeshes.is_object(child):
			_visit(child, child, HoopholeOutline.lod_distances_in(child.get_meta(&"extras", {})))
		elif child.get_child_count() > 0:
			_visit(child, object, distances)


## At run time, Godot would do this only after the add-on's turn.
func _with_mesh_made(unmade: ImporterMeshInstance3D) -> MeshInstance3D:
	var node: MeshInstance3D = MeshInstance3D.new()
	node.mesh = unmade.mesh.get_mesh()
	node.skin = unmade.skin
	node.skeleton = unmade.skeleton_path
	node.transform = unmade.transform
	node.visible = unmade.visible
	_replace(unmade, node)
	return node


## A city has many kinds of prop, each of several colours.
func _merge_surfaces(node: MeshInstance3D) -> void:
	var overrides: Array = range(node.get_surface_override_material_count()).map(node.get_surface_override_material)
	if overrides.size() > 1 and not overrides.any(is_instance_valid):
		if node.mesh not in _merged:
			_merged[node.mesh] = HoopholeSurfaceMerger.merged(node.mesh)
		node.mesh = _merged[node.mesh]


## Godot sorts such surfaces by distance, which it cannot do among instances.
func _is_blended(mesh: Mesh) -> bool:
	for surface: int in mesh.get_surface_count():
		if HoopholeLook.is_blended(mesh.surface_get_material(surface)):
			return true
	return false


## Holes cut grounds and wells with a shader, and a lightmap is baked for one node.
func _note_user(node: MeshInstance3D, object: Node) -> void:
	var mesh: ArrayMesh = node.mesh as ArrayMesh
	if mesh == null or node.skin != null or node.get_script() != null or object is HoopholeGround or object is HoopholeHole:
		return
	if object is RigidBody3D or not mesh.surface_get_format(0) & Mesh.ARRAY_FORMAT_TEX_UV2:
		if mesh not in _users:
			_users[mesh] = []
		_users[mesh].append(node)


func _make_instanced(plain: MeshInstance3D) -> void:
	var node: HoopholeMesh = HoopholeMesh.new()
	for property: StringName in _stored:
		node.set(property, plain.get(property))
	for surface: int in plain.get_surface_override_material_count():
		node.set_surface_override_material(surface, plain.get_surface_override_material(surface))
	_replace(plain, node)


func _replace(old: Node, node: Node) -> void:
	node.name = old.name
	for key: StringName in old.get_meta_list():
		node.set_meta(key, old.get_meta(key))
	old.replace_by(node, true)
	old.free()
