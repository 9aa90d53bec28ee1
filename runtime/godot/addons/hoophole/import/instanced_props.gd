@tool
class_name HoopholeInstancedProps
extends RefCounted
## The props that an export draws with EXT_mesh_gpu_instancing, which Godot does not read. This gives each the nodes that
## it would have had in the glTF without that.

const _EXTENSION: String = "EXT_mesh_gpu_instancing"

var _json: Dictionary
var _nodes: Array
var _objects: Dictionary[String, Dictionary]
var _batches: Dictionary[int, bool] = {} # The indices of the nodes that have the extension.
var _levels: Dictionary[String, Array] = {} # For each prop, those of the nodes that draw it, the finest first.
var _parents: Dictionary[String, String] = {}


## [param objects] are those of the checked definition, by name.
func _init(json: Dictionary, objects: Dictionary[String, Dictionary]) -> void:
	_json = json
	_nodes = json.get("nodes", [])
	_objects = objects


## Returns what is wrong, or else an empty string. [param indices] are those of the nodes, by name.
func read(indices: Dictionary[String, int]) -> String:
	var levels: Array = []
	for index: int in _nodes.size():
		if HoopholeOutline.value_at(_nodes[index], ["extensions", _EXTENSION]) == null:
			continue
		var node: Dictionary = _nodes[index]
		var node_name: String = str(node.get("name"))
		_batches[index] = true
		if node_name.match("*_LOD?") and not node_name.ends_with("0"): # The coarser levels follow the finest.
			levels.append(index)
			continue
		levels = [index]
		if not _read_props(node, levels, indices):
			return "\"%s\" does not say which props it draws; export it again" % node_name
	return ""


func has(object_name: String) -> bool:
	return object_name in _levels


## Adds the props' nodes, and returns the indices of those that they replace.
func give_nodes(indices: Dictionary[String, int]) -> Dictionary[int, bool]:
	if _batches.is_empty():
		return _batches
	for object_name: String in _objects:
		if has(object_name):
			var parent: String = _parents[object_name]
			var holder: Dictionary = _nodes[indices[parent]] if not parent.is_empty() else _json["scenes"][0]
			var siblings: Array = holder.get_or_add("children" if not parent.is_empty() else "nodes", [])
			siblings.append(_add_prop(object_name))
	for key: String in ["extensionsUsed", "extensionsRequired"]:
		if _json.get(key) is Array:
			var extensions: Array = _json[key]
			extensions.erase(_EXTENSION)
	return _batches


func _read_props(node: Dictionary, levels: Array, indices: Dictionary[String, int]) -> bool:
	var listed_props: Variant = HoopholeOutline.value_at(node, ["extras", "hoophole", "props"])
	var listed_parents: Variant = HoopholeOutline.value_at(node, ["extras", "hoophole", "parents"])
	if listed_props is not Array or listed_parents is not Array:
		return false
	var props: Array = listed_props
	var parents: Array = listed_parents
	if props.size() != parents.size():
		return false
	for index: int in props.size():
		var prop: String = str(props[index])
		var parent: String = str(parents[index])
		if prop not in _objects or prop in indices or not (parent.is_empty() or (parent in _objects and parent in indices)):
			return false
		_levels[prop] = levels
		_parents[prop] = parent
	return true


## Returns the index of its own node.
func _add_prop(prop: String) -> int:
	var levels: Array = _levels[prop]
	var children: Array = []
	for level: int in levels.size():
		var batch: Dictionary = _nodes[levels[level]]
		children.append(_nodes.size())
		_nodes.append({"name": prop + ("_Body_LOD%d" % level if levels.size() > 1 else "_Body"), "mesh": batch.get("mesh")})
	var pose: Transform3D = HoopholeJson.pose(_objects[prop])
	if not _parents[prop].is_empty():
		pose = HoopholeJson.pose(_objects[_parents[prop]]).inverse() * pose
	var turn: Quaternion = pose.basis.get_rotation_quaternion()
	var node: Dictionary = {
		"name": prop, "children": children,
		"translation": [pose.origin.x, pose.origin.y, pose.origin.z], "rotation": [turn.x, turn.y, turn.z, turn.w],
	}
	if levels.size() > 1:
		node["extras"] = {"hoophole": {"lodDistances": HoopholeOutline.lod_distances_in(_nodes[levels[0]]["extras"])}}
	_nodes.append(node)
	return _nodes.size() - 1
