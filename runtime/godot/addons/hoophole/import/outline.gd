@tool
class_name HoopholeOutline
extends RefCounted
## The JSON of a glTF, which it rewrites in place before Godot parses it. What is left of each exported object is its
## own node, its meshes, uncut, and the objects nested in it. The add-on makes the colliders from the world definition.

## For each city, the glTF's mesh indices of its kinds of prop, in the order of its remaining mesh nodes.
var kinds: Dictionary[String, Array] = {}
## For each of a city's props by name, its index in those.
var kind_of: Dictionary[String, int] = {}

var _json: Dictionary
var _nodes: Array
var _indices: Dictionary[String, int] = {} # By name.
var _object_names: Dictionary[String, bool] = {}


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


## The name of the prop at [param index] in a city's members.
static func member_name(city: String, index: int) -> String:
	return "%s_%d" % [city, index + 1]


func is_export() -> bool:
	return value_at(_json, ["extras", "hoophole"]) != null or _saved_scene() != null


## Null if it has none.
func definition() -> Variant:
	return value_at(_json, ["extras", "hoophole", "world"])


## Empty if its nodes suit the checked definition. Call it before the methods below.
func problem_of_nodes() -> String:
	var profile: Variant = value_at(_saved_scene(), ["export", "profile"])
	if profile in ["unreal", "unity"]:
		return "it was exported with the %s profile; export it again with the generic one" % profile
	var extensions: Variant = _json.get("extensionsUsed") # Godot makes it null in a file that uses none.
	if extensions is Array and "EXT_mesh_gpu_instancing" in extensions:
		return "its props are instances; export it again without instancing"
	for index: int in _nodes.size():
		_indices[str(value_at(_nodes[index], ["name"]))] = index
	for object: Dictionary in value_at(definition(), ["objects"]):
		var object_name: String = object["name"]
		var members: Array = object.get("members", [])
		_object_names[object_name] = true
		for index: int in range(-1, members.size()):
			var wanted: String = object_name if index < 0 else member_name(object_name, index)
			if wanted not in _indices:
				return "its world definition is damaged: no node is named \"%s\"" % wanted
		if not _has_sound_uncut_meshes(object_name):
			return "the list of uncut meshes of \"%s\" is damaged" % object_name
	return ""


## Gives each part that holes cut at export its whole mesh, and each closed hole its well.
func restore_uncut_parts() -> void:
	for object: Dictionary in value_at(definition(), ["objects"]):
		var object_name: String = object["name"]
		var meshes: Dictionary = _uncut_meshes_of(object_name)
		for part: String in meshes:
			var node_name: String = "%s_%s" % [object_name, part]
			if node_name not in _indices:
				_indices[node_name] = _nodes.size()
				_nodes.append({"name": node_name})
				_children_of(_node_named(object_name)).append(_indices[node_name])
			_node_named(node_name)["mesh"] = meshes[part]


## How far away each of an object's coarser levels of detail takes over. Empty if it has none.
func lod_distances_of(object_name: String) -> Array:
	var distances: Variant = value_at(_node_named(object_name), ["extras", "hoophole", "lodDistances"])
	var listed: Array = distances if distances is Array else []
	return listed.filter(func(distance: Variant) -> bool: return distance is float)


## Whether the object only holds others.
func is_group(object_name: String) -> bool:
	return value_at(_node_named(object_name), ["extras", "hoophole", "type"]) in ["group", "array"]


## Takes out the colliders of either profile. Of a city's meshes it keeps one node for each kind, under the city.
func strip() -> void:
	var dropped: Dictionary[int, bool] = {}
	for object: Dictionary in value_at(definition(), ["objects"]):
		var object_name: String = object["name"]
		var members: Array = object.get("members", [])
		var node: Dictionary = _node_named(object_name)
		if members.is_empty():
			_drop_colliders(node, dropped)
		for index: int in members.size():
			var member: Dictionary = _node_named(member_name(object_name, index))
			_drop_colliders(member, dropped)
			_share_mesh(member, node, dropped)
	_remove(dropped)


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


func _drop_colliders(node: Dictionary, dropped: Dictionary[int, bool]) -> void:
	node.erase("extensions")
	for index: int in _children_of(node):
		var child: Dictionary = _nodes[index]
		var child_name: String = child.get("name", "")
		if child_name in _object_names:
			continue
		if child_name == "%s_Body-rigid" % node["name"]:
			child["name"] = child_name.trim_suffix("-rigid")
		elif "extensions" in child or value_at(child, ["extras", "hoophole"]) != null:
			dropped[index] = true
			for dot: int in child.get("children", []):
				dropped[dot] = true


func _share_mesh(member: Dictionary, city: Dictionary, dropped: Dictionary[int, bool]) -> void:
	var meshes: Array = kinds.get_or_add(city["name"], [])
	for index: int in _children_of(member):
		var mesh: Variant = value_at(_nodes[index], ["mesh"])
		if index in dropped or mesh == null:
			continue
		if member["name"] in kind_of: # A batch draws one mesh, so a city's props keep their finest level only.
			dropped[index] = true
			continue
		if mesh in meshes:
			dropped[index] = true
		else:
			meshes.append(mesh)
			_children_of(city).append(index)
		kind_of[member["name"]] = meshes.find(mesh)
	member.erase("children")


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
