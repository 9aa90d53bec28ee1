class_name HoopholeContactMonitors
extends RefCounted
## Emits [signal RigidBody3D.body_entered] and [signal RigidBody3D.body_exited] for the contacts of balls and props,
## most of which the engine does not see.

## Bodies this near are touching.
const _MARGIN: float = 0.01
const _MOST_HITS: int = 64

var _roster: HoopholeRoster
var _guests: HoopholeGuests
var _space: RID
var _query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
# All are by instance id, and the inner ones are sets.
var _watched: Dictionary[int, bool] = {}
var _games: Dictionary[int, bool] = {} # The game's own bodies that monitor their contacts.
var _touching: Dictionary[int, Dictionary] = {}
var _struck: Dictionary[int, Dictionary] = {} # In this frame.


func _init(roster: HoopholeRoster, guests: HoopholeGuests, space: RID) -> void:
	_roster = roster
	_guests = guests
	guests.movers.changed.connect(_on_mover_changed)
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
	for key: int in _games.keys():
		var own: RigidBody3D = instance_from_id(key)
		if own == null or not own.contact_monitor or _guests.movers.id_of(own) == 0:
			_games.erase(key)
		elif own.is_inside_tree() and not own.sleeping:
			_note_touches_of(own)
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
		if not body.sleeping or not struck.is_empty() or before.keys().any(_may_have_left):
			_compare(body, before, _touched_by(body).merged(struck))
	_struck.clear()


func _on_mover_changed(body: PhysicsBody3D) -> void:
	if _is_games_monitor(body):
		_games[body.get_instance_id()] = true


## A light body of the game's own hardly moves what it hits, so no event tells of that.
func _note_touches_of(own: RigidBody3D) -> void:
	var id: int = _guests.movers.id_of(own)
	for other: Object in _overlapping(own, [own.get_rid()]):
		var play: HoopholePlay = _roster.play_of(other)
		if other is RigidBody3D and play != null and play.id != 0 and (
				Vector2i(mini(id, play.id), maxi(id, play.id)) not in _guests.excepted):
			note(other as RigidBody3D, own)


func _may_have_left(key: int) -> bool:
	var other: Object = instance_from_id(key)
	return other == null or other is CharacterBody3D or (other is RigidBody3D and not (other as RigidBody3D).sleeping)


func _is_unwatched(key: int) -> bool:
	return key not in _watched


func _is_only_struck(key: int) -> bool:
	return key not in _watched and key not in _touching


func _is_games_monitor(other: Object) -> bool:
	return other is RigidBody3D and (other as RigidBody3D).contact_monitor and other is not HoopholeBall and other is not HoopholeProp


func _touched_by(body: RigidBody3D) -> Dictionary:
	var found: Dictionary = {}
	var excluded: Array[RID] = [body.get_rid()]
	for other: PhysicsBody3D in body.get_collision_exceptions():
		if other != null:
			excluded.append(other.get_rid())
	for other: Object in _overlapping(body, excluded):
		if body.contact_monitor or _is_games_monitor(other):
			found[HoopholeSignals.whole_of(other).get_instance_id()] = true
	return found


func _overlapping(body: RigidBody3D, excluded: Array[RID]) -> Array[Object]:
	var found: Array[Object] = []
	var rid: RID = body.get_rid()
	_query.exclude = excluded
	_query.collision_mask = body.collision_mask
	for index: int in PhysicsServer3D.body_get_shape_count(rid):
		_query.shape_rid = PhysicsServer3D.body_get_shape(rid, index)
		_query.transform = body.global_transform * PhysicsServer3D.body_get_shape_transform(rid, index)
		for hit: Dictionary in PhysicsServer3D.space_get_direct_state(_space).intersect_shape(_query, _MOST_HITS):
			if hit["collider"] != null:
				found.append(hit["collider"])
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
		# The engine sees the contacts of the game's own bodies with what is frozen.
		if is_instance_valid(other) and is_instance_valid(body) and _is_games_monitor(other) and not body.freeze:
			other.emit_signal(monitor_signal, body)
