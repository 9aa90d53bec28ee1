class_name HoopholeContactMonitors
extends RefCounted
## Emits [signal RigidBody3D.body_entered] and [signal RigidBody3D.body_exited] for the contacts of balls and props,
## most of which the engine does not see.

## Bodies this near are touching.
const _MARGIN: float = 0.01
const _MOST_HITS: int = 64

var _space: RID
var _query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
# All are by instance id, and the inner ones are sets.
var _watched: Dictionary[int, bool] = {}
var _touching: Dictionary[int, Dictionary] = {}
var _struck: Dictionary[int, Dictionary] = {} # In this frame.


func _init(space: RID) -> void:
	_space = space
	_query.margin = _MARGIN


func set_watched(body: RigidBody3D, is_watched: bool) -> void:
	if is_watched:
		_watched[body.get_instance_id()] = true
	elif _watched.erase(body.get_instance_id()):
		PhysicsServer3D.body_set_max_contacts_reported(body.get_rid(), body.max_contacts_reported)


## A ball or a prop has struck something, which it may have left again by the end of the frame.
func note(body: RigidBody3D, other: Node3D) -> void:
	if body.contact_monitor or _is_games_monitor(other):
		_struck.get_or_add(body.get_instance_id(), {})[other.get_instance_id()] = true


## Comes once in each physics frame.
func emit() -> void:
	if _watched.is_empty() and _touching.is_empty() and _struck.is_empty():
		return
	for key: int in _watched.keys() + _touching.keys().filter(_is_unwatched) + _struck.keys().filter(_is_only_struck):
		var body: RigidBody3D = instance_from_id(key)
		var before: Dictionary = _touching.get(key, {})
		var struck: Dictionary = _struck.get(key, {})
		if body == null or not body.is_inside_tree():
			_touching.erase(key)
			continue
		if key in _watched and PhysicsServer3D.body_get_max_contacts_reported(body.get_rid()) > 0:
			PhysicsServer3D.body_set_max_contacts_reported(body.get_rid(), 0) # It would report a few of them again.
		if not body.sleeping or not struck.is_empty() or not before.keys().all(is_instance_id_valid):
			_compare(body, before, _touched_by(body).merged(struck))
	_struck.clear()


func _is_unwatched(key: int) -> bool:
	return key not in _watched


func _is_only_struck(key: int) -> bool:
	return key not in _watched and key not in _touching


func _is_games_monitor(other: Object) -> bool:
	return other is RigidBody3D and (other as RigidBody3D).contact_monitor and other is not HoopholeBall and other is not HoopholeProp


func _touched_by(body: RigidBody3D) -> Dictionary:
	var found: Dictionary = {}
	var rid: RID = body.get_rid()
	var excluded: Array[RID] = [rid]
	for other: PhysicsBody3D in body.get_collision_exceptions():
		excluded.append(other.get_rid())
	_query.exclude = excluded
	_query.collision_mask = body.collision_mask
	for index: int in PhysicsServer3D.body_get_shape_count(rid):
		_query.shape_rid = PhysicsServer3D.body_get_shape(rid, index)
		_query.transform = body.global_transform * PhysicsServer3D.body_get_shape_transform(rid, index)
		for hit: Dictionary in PhysicsServer3D.space_get_direct_state(_space).intersect_shape(_query, _MOST_HITS):
			var collider: Object = hit["collider"]
			if collider != null and (body.contact_monitor or _is_games_monitor(collider)):
				found[HoopholeSignals.whole_of(collider).get_instance_id()] = true
	return found


func _compare(body: RigidBody3D, before: Dictionary, now: Dictionary) -> void:
	_touching[body.get_instance_id()] = now
	if now.is_empty():
		_touching.erase(body.get_instance_id())
	for key: int in now.merged(before):
		var other: Object = instance_from_id(key)
		if (key in now) == (key in before) or other == null or not is_instance_valid(body):
			continue
		var monitor_signal: StringName = &"body_entered" if key in now else &"body_exited"
		if body.contact_monitor:
			body.emit_signal(monitor_signal, other)
		if is_instance_valid(other) and is_instance_valid(body) and _is_games_monitor(other):
			other.emit_signal(monitor_signal, body)
