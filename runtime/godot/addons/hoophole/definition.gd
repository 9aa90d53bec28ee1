@tool
class_name HoopholeDefinition
extends Resource
## The world definition of one export, which its nodes share. An object's id is the one that it has in the C library.

enum Kind { NONE, HOOP, BALL, GROUND, HOLE, PROP, OTHER, PUSHER, WALL, GUEST }

## The metadata under which the root of an imported scene has its definition.
const META: StringName = &"_hoophole_definition"

## A .gltf with nothing else in it, whose numbers are exactly the export's.
@export_storage var text: String = ""
## The [enum Kind] of each object, from id 1 on.
@export_storage var kinds: PackedByteArray = []

var _ids: Dictionary[String, int] = {}
var _world: Dictionary = {}
var _body_indices: PackedInt32Array = [] # Of each object, from id 1 on.
var _reaches: Dictionary[int, float] = {} # By the index of a prop's body.


## Takes the definition from the bytes of a .glb or a .gltf. Returns what is wrong with them, or else nothing.
func read(bytes: PackedByteArray) -> String:
	var reader: HoopholeExportReader = HoopholeExportReader.new()
	var problem: String = reader.read(bytes)
	if problem.is_empty():
		text = reader.definition()
		for id: int in range(1, reader.object_count() + 1):
			_ids[reader.name_of(id)] = id
			kinds.append(reader.kind_of(id))
	return problem


## It is known only after [method read].
func ids_by_name() -> Dictionary[String, int]:
	return _ids


func kind_of(id: int) -> Kind:
	return (kinds[id - 1] if id >= 1 and id <= kinds.size() else 0) as Kind


func has_ground() -> bool:
	return Kind.GROUND in kinds


## Of the exports in one world, that of the highest rank is loaded whole. Those of rank 0 may come and go, as balls do.
func rank() -> int:
	return 2 if has_ground() else int(Kind.HOOP in kinds or Kind.HOLE in kinds)


## Equal objects share one, so do not change it.
func body_of(id: int) -> Dictionary:
	_parse()
	return _world["bodies"][_body_indices[id - 1]] if id >= 1 and id <= _body_indices.size() else {}


## From a prop's origin to its furthest point.
func reach_of(id: int) -> float:
	var body: Dictionary = body_of(id)
	if _body_indices[id - 1] not in _reaches:
		var shape: Dictionary = body["prop"]["shape"]
		_reaches[_body_indices[id - 1]] = HoopholeSolids.reach_of(shape)
	return _reaches[_body_indices[id - 1]]


## Its entry in the definition's objects. A city's props have none.
func object_of(id: int) -> Dictionary:
	_parse()
	var objects: Array = _world["objects"]
	return objects[id - 1] if id >= 1 and id <= objects.size() else {}


func _parse() -> void:
	if not _world.is_empty():
		return
	_world = JSON.parse_string(text)["extras"]["hoophole"]["world"]
	for object: Dictionary in _world["objects"]:
		var index: int = object["body"]
		_body_indices.append(index)
	for object: Dictionary in _world["objects"]:
		for member: Array in object.get("members", []):
			var index: int = member[0]
			_body_indices.append(index)
