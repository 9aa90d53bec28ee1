@tool
class_name HoopholeOutline
extends RefCounted
## The JSON of a glTF, which it rewrites in place before Godot parses it. What is left of each exported object is its
## own node, its meshes, uncut, and the objects nested in it. The add-on makes the colliders from the world definition.

var _json: Dictionary
var _nodes: Array
var _indices: Dictionary[String, int] = {} # By name.
var _objects: Dictionary[String, Dictionary] = {}


func _init(json: Dictionary) -> void:
	_json = json
	_nodes = json.get("nodes", [])


## The value at a path of keys, or null.
static func value_at(start: Variant, keys: PackedStringArray) -> Variant:
	for key: String in keys:
		if start is not Dictionary:
			return null
		var holder: Dictionary = start
		start = holder.get(key)
	return start


## How far away each coarser level of detail takes over, from the extras of an object's node. Empty if it has none.
static func lod_distances_in(extras: Variant) -> Array:
	var distances: Variant = value_at(extras, ["hoophole", "lodDistances"])
	var listed: Array = distances if distances is Array else []
	return listed.filter(func(distance: Variant) -> bool: return distance is float)


func is_export() -> bool:
	return value_at(_json, ["extras", "hoophole"]) != null or _saved_scene() != null


## This and the methods below need a definition that the library has checked.
func definition() -> Dictionary:
	return value_at(_json, ["extras", "hoophole", "world"])


## Rewrites the JSON, and returns an empty string. If its nodes do not suit its definition, it changes nothing and
## returns what is wrong.
func prepare() -> String:
	_list_objects()
	var instanced: HoopholeInstancedProps = HoopholeInstancedProps.new(_json, _objects)
	var problem: String = _problem_with(instanced)
	if not problem.is_empty():
		return problem
	var dropped: Dictionary[int, bool] = {}
	for object_name: String in _objects:
		if not instanced.has(object_name):
			_restore_uncut_parts(object_name)
			_drop_colliders(_node_named(object_name), dropped)
	dropped.merge(instanced.give_nodes(_indices))
	_remove(dropped)
	_share_equal_meshes()
	return ""


## The definition's objects by name, with the members of cities in the same form. Call [method prepare] first.
func objects() -> Dictionary[String, Dictionary]:
	return _objects


func is_city(object_name: String) -> bool:
	return value_at(_node_named(object_name), ["extras", "hoophole", "type"]) == "city"


func _list_objects() -> void:
	for index: int in _nodes.size():
		_indices[str(value_at(_nodes[index], ["name"]))] = index
	for object: Dictionary in definition()["objects"]:
		var object_name: String = object["name"]
		var members: Array = object["members"] if object.get("members") != null else []
		_objects[object_name] = object
		for index: int in members.size():
			var member: Array = members[index]
			_objects["%s_%d" % [object_name, index + 1]] = {
				"body": member[0], "position": member.slice(1, 4), "rotation": member.slice(4),
			}


func _problem_with(instanced: HoopholeInstancedProps) -> String:
	var profile: Variant = value_at(_saved_scene(), ["export", "profile"])
	if profile in ["unreal", "unity"]:
		return "it was exported with the %s profile; export it again with the generic one" % profile
	var problem: String = instanced.read(_indices)
	if not problem.is_empty():
		return problem
	for object_name: String in _objects:
		if instanced.has(object_name):
			continue
		if object_name not in _indices:
			return "its world definition is damaged: no node is named \"%s\"" % object_name
		if not _has_sound_uncut_meshes(object_name):
			return "the list of uncut meshes of \"%s\" is damaged" % object_name
	return ""


## Gives each part that holes cut at export its whole mesh, and a closed hole its well.
func _restore_uncut_parts(object_name: String) -> void:
	var meshes: Dictionary = _uncut_meshes_of(object_name)
	for part: String in meshes:
		var node_name: String = "%s_%s" % [object_name, part]
		if node_name not in _indices:
			_indices[node_name] = _nodes.size()
			_nodes.append({"name": node_name})
			_children_of(_node_named(object_name)).append(_indices[node_name])
		_node_named(node_name)["mesh"] = meshes[part]


func _saved_scene() -> Variant:
	var scenes: Array = _json.get("scenes", [])
	return value_at(scenes[0], ["extras", "hoophole"]) if not scenes.is_empty() else null


func _uncut_meshes_of(object_name: String) -> Variant:
	var meshes: Variant = value_at(_node_named(object_name), ["extras", "hoophole", "uncut"])
	return meshes if meshes != null else {}


func _has_sound_uncut_meshes(object_name: String) -> bool:
	if _uncut_meshes_of(object_name) is not Dictionary:
		return false
	var uncut: Dictionary = _uncut_meshes_of(object_name)
	var meshes: Array = _json.get("meshes", [])
	return uncut.values().all(func(mesh: Variant) -> bool: return mesh is float and mesh >= 0 and mesh < meshes.size())


func _node_named(node_name: String) -> Dictionary:
	return _nodes[_indices[node_name]]


func _children_of(node: Dictionary) -> Array:
	return node.get_or_add("children", [])


## Of either profile.
func _drop_colliders(node: Dictionary, dropped: Dictionary[int, bool]) -> void:
	node.erase("extensions")
	for index: int in _children_of(node):
		var child: Dictionary = _nodes[index]
		var child_name: String = child.get("name", "")
		if child_name in _objects:
			continue
		if child_name == "%s_Body-rigid" % node["name"]:
			child["name"] = child_name.trim_suffix("-rigid")
		elif "extensions" in child or value_at(child, ["extras", "hoophole"]) != null:
			dropped[index] = true
			for dot: int in child.get("children", []):
				dropped[dot] = true


## Only nodes with the same mesh are drawn together, and the godot profile gives each object meshes of its own.
func _share_equal_meshes() -> void:
	var meshes: Array = _json.get("meshes", [])
	var firsts: Dictionary[Variant, int] = {} # By their primitives.
	var shared: Dictionary[float, int] = {}
	for index: int in meshes.size():
		shared[index] = firsts.get_or_add(value_at(meshes[index], ["primitives"]), index)
	for node: Dictionary in _json["nodes"]:
		if node.get("mesh") is float and "skin" not in node:
			node["mesh"] = shared.get(node["mesh"], node["mesh"])


## Godot would make a root of any node that is merely left without a parent.
func _remove(dropped: Dictionary[int, bool]) -> void:
	var new_indices: PackedInt32Array = []
	var kept: Array = []
	for index: int in _nodes.size():
		new_indices.append(-1 if index in dropped else kept.size())
		if index not in dropped:
			kept.append(_nodes[index])
	_json["nodes"] = kept
	for node: Dictionary in kept:
		_renumber(node, "children", new_indices)
	for scene: Dictionary in _json.get("scenes", []):
		_renumber(scene, "nodes", new_indices)
	for skin: Dictionary in _json.get("skins", []):
		_renumber(skin, "joints", new_indices)
		_renumber(skin, "skeleton", new_indices)
	for clip: Dictionary in _json.get("animations", []):
		for channel: Dictionary in clip["channels"]:
			var target: Dictionary = channel["target"]
			_renumber(target, "node", new_indices)


## The value at [param key] is one index or a list of them.
func _renumber(holder: Dictionary, key: String, new_indices: PackedInt32Array) -> void:
	var old: Variant = holder.get(key)
	if old is Array:
		var renumbered: Array = []
		for index: int in old:
			if new_indices[index] >= 0:
				renumbered.append(new_indices[index])
		holder[key] = renumbered
	elif old != null:
		var index: int = old
		holder[key] = new_indices[index]
