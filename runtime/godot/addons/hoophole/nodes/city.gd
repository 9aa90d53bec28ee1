@tool
class_name HoopholeCity
extends Node3D
## The parent of a city's props, which it draws as instances. Its hidden [MeshInstance3D] children hold their meshes.

## Props are batched by squares of this size, so that the distant parts of a large city can be culled.
const _TILE: float = 128.0

## For each [member HoopholeProp.kind], the name of the child that has its mesh.
@export_storage var kinds: PackedStringArray = []

var _batches: Dictionary[Vector3i, HoopholeInstances] = {}
var _holder: Node3D = Node3D.new() # Of the batches. The city can take no children while its props enter the tree.


func _init() -> void:
	HoopholeStepper.attach_to(self)
	add_child(_holder, false, INTERNAL_MODE_FRONT)


## For the add-on's own use.
func instance_for(prop: HoopholeProp) -> HoopholeInstances.Slot:
	var key: Vector3i = Vector3i(roundi(prop.position.x / _TILE), prop.kind, roundi(prop.position.z / _TILE))
	if key not in _batches:
		var template: MeshInstance3D = get_node(kinds[prop.kind])
		_batches[key] = HoopholeInstances.new(template)
		_holder.add_child(_batches[key])
	return _batches[key].take_slot(self)
