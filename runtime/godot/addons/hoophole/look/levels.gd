@tool
class_name HoopholeLevels
extends Node
## Gives meshes whose names end in _LOD0, _LOD1 and so on their visibility ranges. The importer does that once. As a node,
## which scenes that version 0.1.0 saved have, it does so for its parent's meshes.

## How far from the camera each level after the first takes over, in metres.
@export var distances: PackedFloat32Array = []:
	set(value):
		distances = value
		if is_node_ready():
			_ready()


static func set_range(mesh: MeshInstance3D, starts: PackedFloat32Array) -> void:
	var level: int = mesh.name.right(1).to_int()
	if not starts.is_empty() and level <= starts.size() and mesh.name.match("*_LOD?"):
		mesh.visibility_range_begin = starts[level - 1] if level > 0 else 0.0
		mesh.visibility_range_end = starts[level] if level < starts.size() else 0.0


func _ready() -> void:
	for mesh: MeshInstance3D in HoopholeOwnMeshes.of(get_parent()):
		set_range(mesh, distances)
