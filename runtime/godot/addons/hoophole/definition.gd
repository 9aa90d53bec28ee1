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
var _bodies: Array[Dictionary] = [] # Of each object, from id 1 on.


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


## Equal objects share one, so do not change it.
func body_of(id: int) -> Dictionary:
	_parse()
	return _bodies[id - 1] if id >= 1 and id <= _bodies.size() else {}


## Its entry in the definition's objects. A city's props have none.
func object_of(id: int) -> Dictionary:
	_parse()
	var objects: Array = _world["objects"]
	return objects[id - 1] if id >= 1 and id <= objects.size() else {}


func _parse() -> void:
	if not _world.is_empty():
		return
	_world = JSON.parse_string(text)["extras"]["hoophole"]["world"]
	var bodies: Array = _world["bodies"]
	for object: Dictionary in _world["objects"]:
		_bodies.append(bodies[object["body"]])
	for object: Dictionary in _world["objects"]:
		for member: Array in object.get("members", []):
			_bodies.append(bodies[member[0]])
