class_name HoopholeStateFile
extends RefCounted
## Writes and reads one saved state: the simulation's own bytes, and which node plays each of its objects and guests.

const _MAGIC: String = "HHGD"
const _VERSION: int = 1
const _HEADER_SIZE: int = 24 # The magic, the version and an MD5 checksum of the rest.
## These describe the export, or have no use once play has begun.
const _NOT_KEPT: Array[StringName] = [&"definition", &"object_id", &"goal", &"net_shape", &"shape", &"shape_pose", &"exported_motion"]
## As in the C library.
const _NEWER_FILE: int = 5

## After [method load]: why it failed, or else how far the simulation is ahead of Godot's clock.
var problem: String
var ahead: float

var _roster: HoopholeRoster
var _guests: HoopholeGuests
var _rules: HoopholeRulesPlay
var _anchor: Node
var _finder: HoopholeNodeFinder
var _state: Dictionary # As it has been read.
var _found: Dictionary[Dictionary, Node3D] = {} # By their descriptions in that.
var _names: Dictionary[Script, Array] = {} # The properties that are kept, for each script.


func _init(roster: HoopholeRoster, guests: HoopholeGuests, rules: HoopholeRulesPlay) -> void:
	_roster = roster
	_guests = guests
	_rules = rules
	_anchor = roster.anchor()
	_finder = HoopholeNodeFinder.new(roster, _anchor)


func save(clock_ahead: float) -> PackedByteArray:
	var properties: Dictionary[Dictionary, int] = {} # Most props share theirs.
	var objects: Array[Array] = []
	for play: HoopholePlay in _roster.plays():
		if play.id != 0 and play.is_active and play.node is RigidBody3D:
			_roster.read_now(play)
	for play: HoopholePlay in _roster.plays():
		if play.node.is_inside_tree() and not play.node.is_queued_for_deletion() and not _is_doomed(play.node):
			var is_simulated: bool = play.id != 0 and _roster.native.is_present(play.id)
			objects.append([_finder.describe(play.node), play.id, properties.get_or_add(_properties_of(play), properties.size()),
					play.kept(), [] if is_simulated else [_pose_of(play.node)]])
	var movers: Array[Array] = []
	var freed: Array = Array(_guests.freed_paths).duplicate()
	for body: PhysicsBody3D in _guests.movers.bodies():
		var id: int = _guests.movers.id_of(body)
		if _is_doomed(body):
			freed.append(_anchor.get_path_to(body))
		elif not body.is_queued_for_deletion():
			movers.append([_finder.describe(body), id if _roster.native.is_present(id) else 0, _guests.movers.traits_of(body),
					_pose_of(body), _velocities_of(body)])
	var payload: PackedByteArray = var_to_bytes({
		"level": _level_hash(), "ahead": clock_ahead, "rules": _rules.kept(), "objects": objects,
		"properties": properties.keys(), "movers": movers, "colliders": _guests.colliders.kept(),
		"excepted": _guests.excepted.keys(), "freed": freed, "ids": _present_ids(),
		"world": _roster.native.save(),
	})
	var version: PackedByteArray = PackedInt32Array([_VERSION]).to_byte_array()
	return _MAGIC.to_ascii_buffer() + version + _checksum_of(payload) + payload


## Whether [method load] would take them. It changes nothing.
func can_load(bytes: PackedByteArray) -> bool:
	var error: Error = _read(bytes)
	_finder.discard()
	if error != OK:
		return false
	var trial: HoopholeNative = HoopholeNative.new()
	var world: PackedByteArray = _state["world"]
	trial.open(_roster.definition.text if _roster.definition != null else "")
	return trial.restore(world) == 0


func load(bytes: PackedByteArray) -> Error:
	var error: Error = _read(bytes)
	if error == OK:
		var world: PackedByteArray = _state["world"]
		var status: int = _roster.native.restore(world)
		if status != 0:
			error = _refuse(ERR_FILE_UNRECOGNIZED if status == _NEWER_FILE else ERR_INVALID_DATA, _roster.native.error())
	if error == OK:
		_apply()
	else:
		_finder.discard()
	return error


## Checks the bytes, and finds or makes each node that they name.
func _read(bytes: PackedByteArray) -> Error:
	var payload: PackedByteArray = bytes.slice(_HEADER_SIZE)
	if payload.is_empty() or bytes.slice(0, 4) != _MAGIC.to_ascii_buffer():
		return _refuse(ERR_FILE_UNRECOGNIZED, "the bytes are not a saved state")
	if bytes.decode_u32(4) > _VERSION:
		return _refuse(ERR_FILE_UNRECOGNIZED, "it needs a later version of the add-on")
	if bytes.slice(8, _HEADER_SIZE) != _checksum_of(payload):
		return _refuse(ERR_FILE_CORRUPT, "it is damaged or cut off")
	_state = bytes_to_var(payload)
	if not _roster.is_open() or not _roster.has_nodes_in_tree():
		return _refuse(ERR_UNAVAILABLE, "the level has left the tree or has never been enabled")
	if _state["level"] != _level_hash():
		return _refuse(ERR_INVALID_DATA, "it is of another level, or of another export of this one")
	for entry: Array in _state["objects"]:
		if "origin" in entry[0]:
			_finder.saved_origins[entry[0]["origin"]] = true
	for entry: Array in _state["objects"]:
		var description: Dictionary = entry[0]
		_found[description] = _finder.find(description)
		if _found[description] == null:
			return _refuse(ERR_DOES_NOT_EXIST, "%s is not in the scene, and there is nothing to make it from. Add it first, or load the state into a fresh instance of the level" % (
					description.get("path", "an object that has been freed")))
	for entry: Array in _state["movers"]:
		var description: Dictionary = entry[0]
		if description not in _found:
			_found[description] = _finder.find(description)
	return OK


func _apply() -> void:
	_guests.clear()
	_roster.begin_load()
	_finder.commit()
	var used: Dictionary[int, bool] = {}
	var kept_nodes: Dictionary[Node3D, bool] = {}
	for entry: Array in _state["objects"]:
		var properties: Dictionary = _state["properties"][entry[2]]
		_set_up(_found[entry[0]], properties)
		kept_nodes[_found[entry[0]]] = true
	for play: HoopholePlay in _roster.plays():
		if play.node not in kept_nodes:
			_roster.dismiss(play)
	_adopt_objects(used)
	_adopt_guests(used)
	for id: int in _state["ids"]:
		if id not in used:
			_roster.native.remove(id)
	var rules: Array = _state["rules"]
	_rules.adopt(rules)
	ahead = _state["ahead"]


## Parents come first, since moving one moves what is in it.
func _adopt_objects(used: Dictionary[int, bool]) -> void:
	var entries: Array = _state["objects"]
	var depths: Dictionary[Node3D, int] = {}
	for entry: Array in entries:
		depths[_found[entry[0]]] = _found[entry[0]].get_path().get_name_count()
	entries.sort_custom(func(a: Array, b: Array) -> bool: return depths[_found[a[0]]] < depths[_found[b[0]]])
	for entry: Array in entries:
		var description: Dictionary = entry[0]
		var node: Node3D = _found[description]
		var play: HoopholePlay = _roster.play_of(node)
		var id: int = entry[1]
		var kept: Dictionary = entry[3]
		for pose: Transform3D in entry[4]: # It has one only if the simulation does not.
			node.global_transform = _roster.native.frame() * pose
		if play != null:
			play.origin = description.get("origin", 0)
			_roster.adopt(play, id, kept)
			used[id] = true
		node.reset_physics_interpolation()


func _adopt_guests(used: Dictionary[int, bool]) -> void:
	for entry: Array in _state["movers"]:
		var body: PhysicsBody3D = _found[entry[0]] as PhysicsBody3D
		if body == null: # The game has not brought it back.
			continue
		var id: int = entry[1]
		var traits: PackedFloat64Array = entry[2]
		var velocities: Dictionary = entry[4]
		body.global_transform = _roster.native.frame() * entry[3]
		for property: StringName in velocities:
			body.set(property, _roster.native.frame().basis * velocities[property])
		body.reset_physics_interpolation()
		_guests.movers.adopt(body, id, traits)
		used[id] = true
	var colliders: Array = _state["colliders"]
	_guests.colliders.adopt(colliders)
	for pair: Vector2i in _state["excepted"]:
		_guests.excepted[pair] = true
	for path: NodePath in _state["freed"]:
		var body: PhysicsBody3D = _finder.node_at(path) as PhysicsBody3D
		_guests.freed_paths.append(path)
		if body != null and body not in _found.values() and _roster.play_of(body) == null:
			_guests.movers.remove(body.get_instance_id())
			body.queue_free()


func _set_up(node: Node3D, properties: Dictionary) -> void:
	var parent_path: NodePath = properties["parent"]
	var parent: Node = _finder.node_at(parent_path)
	if not node.is_inside_tree():
		if node.get_parent() != null:
			node.get_parent().remove_child(node)
		(parent if parent != null else _anchor).add_child(node, true)
	elif parent != null and parent != node.get_parent() and parent != node and not node.is_ancestor_of(parent):
		HoopholeNodeFinder.free_name(parent, node.name)
		node.reparent(parent)
	for property: StringName in properties:
		if property != &"parent" and node.get(property) != properties[property]:
			node.set(property, properties[property])
	node.notification(HoopholePlay.NOTIFICATION_RESTORED)


func _properties_of(play: HoopholePlay) -> Dictionary:
	var script: Script = play.node.get_script()
	if script not in _names:
		_names[script] = play.kept_properties() + _exported_names_of(script)
	var properties: Dictionary = {&"parent": _anchor.get_path_to(play.node.get_parent())}
	for property: StringName in _names[script]:
		properties[property] = play.node.get(property)
	return properties


## Those of the add-on's own class, which the script may extend.
func _exported_names_of(script: Script) -> Array[StringName]:
	while script.get_base_script() != null:
		script = script.get_base_script()
	var names: Array[StringName] = [&"visible", &"process_mode"]
	for property: Dictionary in script.get_script_property_list():
		var usage: int = property["usage"]
		var property_name: StringName = property["name"]
		if usage & PROPERTY_USAGE_STORAGE != 0 and property_name not in _NOT_KEPT:
			names.append(property_name)
	return names


## Of the objects and the moving guests.
func _present_ids() -> PackedInt32Array:
	var ids: PackedInt32Array = _guests.movers.ids()
	for play: HoopholePlay in _roster.plays():
		if play.id != 0:
			ids.append(play.id)
	return ids


func _is_doomed(node: Node) -> bool:
	while node != null and node.get_instance_id() not in _roster.doomed:
		node = node.get_parent()
	return node != null


func _pose_of(node: Node3D) -> Transform3D:
	return _roster.native.frame().inverse() * node.global_transform


func _velocities_of(body: PhysicsBody3D) -> Dictionary:
	var velocities: Dictionary = {}
	for property: StringName in [&"velocity"] if body is CharacterBody3D else [&"linear_velocity", &"angular_velocity"] if body is RigidBody3D else []:
		velocities[property] = _roster.native.frame().basis.transposed() * body.get(property)
	return velocities


func _level_hash() -> String:
	return _roster.definition.text.md5_text() if _roster.definition != null else ""


func _checksum_of(payload: PackedByteArray) -> PackedByteArray:
	var context: HashingContext = HashingContext.new()
	context.start(HashingContext.HASH_MD5)
	context.update(payload)
	return context.finish()


func _refuse(error: Error, reason: String) -> Error:
	problem = reason
	return error
