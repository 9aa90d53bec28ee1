class_name HoopholeNodeFinder
extends RefCounted
## Describes the nodes of a saved state, and finds them again or makes them. Nothing that it makes enters the tree
## before [method commit].

## The ids of the export's objects that the state has, as a set. Their nodes stand for no other.
var saved_origins: Dictionary[int, bool] = {}

var _roster: HoopholeRoster
var _anchor: Node
var _originals: Dictionary[int, Node3D] = {} # By the id that each claimed.
var _models: Dictionary[Array, Node3D] = {} # A node to copy, for each export's hash and object id.
var _hashes: Dictionary[HoopholeDefinition, int] = {}
var _spare: Node # Another instance of the level, which has the nodes that have been freed from this one.
var _spare_nodes: Dictionary[int, Node3D] = {}
var _scenes: Dictionary[NodePath, Node] = {} # Instances that have been made, by where they will be.
var _made: Array[Array] = [] # Each node, with its parent's path and its name.


## Takes a name from a child that is about to be freed, for the node that replaces it.
static func free_name(parent: Node, node_name: String) -> void:
	var holder: Node = parent.get_node_or_null(node_name)
	if holder != null and holder.is_queued_for_deletion():
		holder.name = "%s_Freed" % node_name


## [param anchor] is the node from which paths lead.
func _init(roster: HoopholeRoster, anchor: Node) -> void:
	_roster = roster
	_anchor = anchor
	for play: HoopholePlay in roster.plays():
		if play.node.is_queued_for_deletion():
			continue
		if play.origin != 0:
			_originals[play.origin] = play.node
		if play.definition() != null and (play.origin != 0 or _model_key(play) not in _models):
			_models[_model_key(play)] = play.node


## Godot names a node that has no name with "@", and turns that into "_" in the name of one that is made again.
func node_at(path: NodePath) -> Node:
	var node: Node = _anchor
	for index: int in path.get_name_count():
		var child_name: String = path.get_name(index)
		var child: Node = node.get_node_or_null(child_name)
		if child_name.begins_with("@") and (child == null or child.is_queued_for_deletion()):
			child = node.get_node_or_null(child_name.validate_node_name())
		if child == null:
			return null
		node = child
	return node if not path.is_empty() else null


## What [method find] takes.
func describe(node: Node) -> Dictionary:
	var play: HoopholePlay = _roster.play_of(node)
	if play != null and play.origin != 0:
		return {"origin": play.origin}
	var description: Dictionary = {"path": _anchor.get_path_to(node), "class": node.get_class()}
	if play != null and play.definition() != null:
		description["model"] = _model_key(play)
	var root: Node = node if not node.scene_file_path.is_empty() else node.owner
	if root != null and root.scene_file_path.begins_with("res://") and root != _anchor and not root.is_ancestor_of(_anchor):
		description["scene"] = [root.scene_file_path, _anchor.get_path_to(root), root.get_path_to(node)]
	return description


## Null if it is not there, and cannot be made.
func find(description: Dictionary) -> Node3D:
	if "origin" in description:
		var origin: int = description["origin"]
		return _originals[origin] if origin in _originals else _copy(_from_spare(origin), NodePath("."), "")
	var path: NodePath = description["path"]
	var node: Node3D = node_at(path) as Node3D
	var play: HoopholePlay = _roster.play_of(node) if node != null else null
	var model: Array = description.get("model", [])
	if node != null and not node.is_queued_for_deletion() and node.get_class() == description["class"] and (
			play == null or (play.origin not in saved_origins and (model.is_empty() or model == _model_key(play)))):
		return node
	var scene: Array = description.get("scene", [])
	node = _from_scene(scene) if not scene.is_empty() else null
	if node != null or model.is_empty():
		return node
	var object_id: int = model[1]
	var is_levels: bool = _roster.definition != null and model[0] == _hash_of(_roster.definition)
	var original: Node3D = _models[model] if model in _models else _from_spare(object_id) if is_levels else null
	return _copy(original, _parent_of(path), path.get_name(path.get_name_count() - 1))


## Adds what has been made to the tree.
func commit() -> void:
	for made: Array in _made:
		var node: Node = made[0]
		var parent_path: NodePath = made[1]
		var parent: Node = node_at(parent_path)
		var node_name: String = made[2]
		node.name = node_name if not node_name.is_empty() else String(node.name)
		parent = parent if parent != null else _anchor
		free_name(parent, node.name)
		parent.add_child(node, true)
	_made.clear()
	discard()


## Frees what has been made, and has not been committed.
func discard() -> void:
	for made: Array in _made:
		var node: Node = made[0]
		node.free()
	_made.clear()
	if _spare != null:
		_spare.free()


func _hash_of(definition: HoopholeDefinition) -> int:
	if definition not in _hashes:
		_hashes[definition] = definition.text.hash()
	return _hashes[definition]


func _model_key(play: HoopholePlay) -> Array:
	return [_hash_of(play.definition()) if play.definition() != null else 0, play.object_id()]


func _parent_of(path: NodePath) -> NodePath:
	return path.slice(0, -1) if path.get_name_count() > 1 else NodePath(".")


func _copy(original: Node3D, parent: NodePath, node_name: String) -> Node3D:
	if original == null:
		return null
	var copy: Node3D = original.duplicate()
	for inner: Node in copy.find_children("*", "", true, false): # Objects that are nested in it are saved by themselves.
		if is_instance_valid(inner) and inner.get(&"object_id") is int and inner.get(&"object_id") != 0:
			inner.free()
	copy.show()
	_made.append([copy, parent, node_name])
	return copy


## [param scene] has its file, where its root goes, and the path of the node in it.
func _from_scene(scene: Array) -> Node3D:
	var file: String = scene[0]
	var place: NodePath = scene[1]
	var inner: NodePath = scene[2]
	if place not in _scenes:
		var present: Node = node_at(place)
		if (present != null and not present.is_queued_for_deletion()) or not file.begins_with("res://") or (
				not ResourceLoader.exists(file, "PackedScene")):
			return null
		_scenes[place] = (load(file) as PackedScene).instantiate()
		_made.append([_scenes[place], _parent_of(place), place.get_name(place.get_name_count() - 1)])
	return _scenes[place].get_node_or_null(inner) as Node3D


func _from_spare(object_id: int) -> Node3D:
	var level: Node = _roster.level if is_instance_valid(_roster.level) else null
	var root: Node = level if level == null or not level.scene_file_path.is_empty() else level.owner
	if _spare == null and root != null and ResourceLoader.exists(root.scene_file_path, "PackedScene"):
		_spare = (load(root.scene_file_path) as PackedScene).instantiate()
		var spare_level: Node = _spare.get_node_or_null(root.get_path_to(level))
		for node: Node in spare_level.find_children("*", "", true, false) if spare_level != null else ([] as Array[Node]):
			var definition: HoopholeDefinition = node.get(&"definition") if node.get(&"definition") is HoopholeDefinition else null
			if definition != null and _hash_of(definition) == _hash_of(_roster.definition):
				_spare_nodes.get_or_add(node.get(&"object_id"), node)
	return _spare_nodes.get(object_id)
