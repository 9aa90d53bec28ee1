@tool
class_name HoopholeCity
extends Node3D
## The parent of a city's props, which are named after it: [code]City_1[/code], [code]City_2[/code] and so on.

## Only in a scene that version 0.1.0 saved, whose props have no meshes: the hidden child that has each kind's mesh.
@export_storage var kinds: PackedStringArray = []


func _ready() -> void:
	for kind: int in kinds.size():
		var template: MeshInstance3D = get_node_or_null(kinds[kind])
		if template != null:
			_give_meshes(kind, template)


## The simulation that plays its props. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## The new nodes have no owner, so the editor saves the scene as it was.
func _give_meshes(kind: int, template: MeshInstance3D) -> void:
	var mesh: Mesh = HoopholeSurfaceMerger.merged(template.mesh)
	for prop: Node in get_children():
		if prop is HoopholeProp and prop.get(&"kind") == kind and not prop.has_node("%s_Body" % prop.name):
			var body: HoopholeMesh = HoopholeMesh.new()
			body.name = "%s_Body" % prop.name
			body.mesh = mesh
			body.material_override = template.material_override
			body.cast_shadow = template.cast_shadow
			body.layers = template.layers
			prop.add_child(body)
	if not Engine.is_editor_hint():
		template.free()
