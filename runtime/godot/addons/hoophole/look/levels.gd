@tool
class_name HoopholeLevels
extends Node
## Gives the meshes of its parent whose names end in _LOD0, _LOD1 and so on their visibility ranges. Godot's importer
## would reset any that were set before it ran.

## How far from the camera each level after the first takes over, in metres.
@export var distances: PackedFloat32Array = []:
	set(value):
		distances = value
		if is_node_ready():
			_set_ranges()


func _ready() -> void:
	_set_ranges()


func _set_ranges() -> void:
	for mesh: MeshInstance3D in HoopholeOwnMeshes.of(get_parent()):
		for level: int in distances.size() + 1:
			if mesh.name.ends_with("_LOD%d" % level):
				mesh.visibility_range_begin = distances[level - 1] if level > 0 else 0.0
				mesh.visibility_range_end = distances[level] if level < distances.size() else 0.0
