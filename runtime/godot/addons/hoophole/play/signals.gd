class_name HoopholeSignals
extends RefCounted
## Emits the nodes' signals for the simulation's events, and frees what has left the world.

## These two are in the order of the C library's.
enum Event { CONTACT, SCORE, CONSUMED, DEFEATED, RESPAWNED, LOST, TAKEN_OVER, HANDED_BACK, FALLING, GROWN, IMPACT }
const _ROLES: Array[StringName] = [&"none", &"rim", &"bracket", &"backboard", &"support", &"net", &"body", &"surface", &"well", &"wall"]

var _roster: HoopholeRoster
var _guests: HoopholeGuests
var _monitors: HoopholeContactMonitors
var _hoops: Dictionary[HoopholePlay, bool] = {}
var _pools: Dictionary[int, bool] = {} # Whether each hole kept what it consumed, for those that the game then frees.
var _waiting: Dictionary[int, Array] = {} # The events that were left when the level left the tree, by the count of loads.


## The hoop of a hoop's part, the ground of a ground's side, and otherwise the body itself.
static func whole_of(body: Object) -> Object:
	var is_part: bool = body is HoopholeHoopPart or (body is HoopholeWall and (body as HoopholeWall).is_side)
	return (body as Node).get_parent() if is_part else body


func _init(roster: HoopholeRoster, guests: HoopholeGuests, space: RID) -> void:
	_roster = roster
	_guests = guests
	_monitors = HoopholeContactMonitors.new(roster, guests, space)
	roster.changed.connect(_on_play_changed)


## [param changed] has the ids of the holes and the nets that have changed.
func emit(changed: PackedInt32Array, events: Array) -> void:
	var loads: int = _roster.loads
	if not _waiting.is_empty():
		events = _waiting.get(loads, []) + events
		_waiting.clear()
	for event: Array in events:
		_note_if_doomed(event)
	for id: int in changed:
		var play: HoopholePlay = _roster.play_with(id)
		if play != null:
			play.show()
	for index: int in events.size():
		if _roster.loads != loads: # A handler has loaded a state or a level, in which the rest did not happen.
			return
		if not _roster.has_active_nodes() and not _roster.has_nodes_in_tree(): # Or it has changed the scene.
			_waiting[loads] = events.slice(index)
			return
		var event: Array = events[index]
		var id: int = event[1]
		var other_id: int = event[2]
		var node: Node3D = _guests.node_of(id)
		if node != null:
			_emit(event, id, node, _guests.node_of(other_id))
	_roster.doomed.clear()
	if _guests.movers.rigid_count > 0:
		for play: HoopholePlay in _hoops.keys():
			if play.is_active:
				_emit_engine_contacts(play.node as HoopholeHoop)
	_monitors.emit()


func _on_play_changed(play: HoopholePlay) -> void:
	if play.node is HoopholeHoop and play.id != 0:
		_hoops[play] = true
	elif play.node is HoopholeHoop:
		_hoops.erase(play)
	elif play.node is RigidBody3D:
		var body: RigidBody3D = play.node
		_monitors.set_watched(body, play.id != 0 and body.contact_monitor)


## A state that a handler saves must be without it, even if its own signals are yet to come.
func _note_if_doomed(event: Array) -> void:
	if event[0] != Event.CONSUMED and event[0] != Event.LOST and event[0] != Event.FALLING:
		return
	var id: int = event[1]
	var hole_id: int = event[2]
	var node: Node3D = _guests.node_of(id)
	var hole: HoopholeHole = _roster.node_of(hole_id) as HoopholeHole
	if hole != null:
		_pools[hole_id] = not hole.free_consumed
	var is_consumed: bool = event[0] == Event.CONSUMED and node is RigidBody3D and not _pools.get(hole_id, false)
	if is_consumed or (event[0] == Event.LOST and (node is HoopholeBall or node is HoopholeProp)):
		_roster.doomed[node.get_instance_id()] = true


func _emit(event: Array, id: int, node: Node3D, other: Node3D) -> void:
	var hole: HoopholeHole = other as HoopholeHole
	var type: Event = event[0]
	match type:
		Event.CONTACT, Event.IMPACT:
			var point: Vector3 = event[4]
			var impulse: float = event[5]
			if other != null:
				_emit_contact(node, other, _ROLES[event[3]], point, impulse, type == Event.IMPACT)
		Event.SCORE:
			if other is HoopholeHoop and node is RigidBody3D:
				(other as HoopholeHoop).scored.emit(node)
		Event.CONSUMED:
			_consume(id, node, hole)
		Event.LOST:
			_drop_guest(id)
			if node is HoopholeBall or node is HoopholeProp:
				node.queue_free()
				node.emit_signal(&"lost")
		Event.DEFEATED:
			(node as HoopholeHole).defeated.emit(hole)
		Event.RESPAWNED:
			node.reset_physics_interpolation()
			(node as HoopholeHole).respawned.emit()
		Event.GROWN:
			(node as HoopholeHole).grown.emit((node as HoopholeHole).radius)
		Event.FALLING:
			if node is HoopholeBall or node is HoopholeProp:
				node.emit_signal(&"began_falling", hole)
			if is_instance_valid(hole) and is_instance_valid(node):
				hole.body_falling.emit(node)


func _emit_contact(node: Node3D, other: Node3D, role: StringName, point: Vector3, impulse: float, is_impact: bool) -> void:
	if role == &"wall" and other is not HoopholeWall and other is not HoopholeGround:
		role = &"body" # As every body of the game's own is.
	if node is HoopholeBall or node is HoopholeProp:
		_monitors.note(node as RigidBody3D, other)
	if is_impact:
		if node is HoopholeProp:
			(node as HoopholeProp).impact.emit(other, point, impulse)
		return
	if node is HoopholeBall:
		(node as HoopholeBall).contact.emit(other, role, point, impulse)
	if is_instance_valid(other) and is_instance_valid(node) and other is HoopholeHoop:
		(other as HoopholeHoop).contact.emit(node, role, point, impulse)


## The engine resolves the contacts of the game's own bodies with a hoop's rigid parts.
func _emit_engine_contacts(hoop: HoopholeHoop) -> void:
	for part: HoopholeHoopPart in hoop.parts():
		for begun: Array in part.take_new_contacts() if is_instance_valid(part) else []:
			if is_instance_valid(hoop) and is_instance_valid(begun[0]):
				hoop.contact.emit(begun[0], begun[1], begun[2], begun[3])


func _consume(id: int, node: Node3D, hole: HoopholeHole) -> void:
	var is_guest: bool = _drop_guest(id)
	var loads: int = _roster.loads
	if is_guest:
		node.set(&"velocity" if node is CharacterBody3D else &"linear_velocity", Vector3.ZERO)
	var path: NodePath = _roster.anchor().get_path_to(node) if is_guest and node.is_inside_tree() else NodePath()
	if node is HoopholeProp:
		(node as HoopholeProp).swallowed.emit(hole)
	if is_instance_valid(hole) and is_instance_valid(node) and _roster.loads == loads:
		hole.emit_signal(&"consumed" if node is RigidBody3D else &"consumed_character", node)
	if _roster.loads != loads:
		return
	if is_instance_valid(node) and node.get_instance_id() in _roster.doomed:
		node.queue_free()
	if is_guest and (not is_instance_valid(node) or node.is_queued_for_deletion()):
		_guests.freed_paths.append(path)


func _drop_guest(id: int) -> bool:
	var is_guest: bool = _guests.movers.node_of(id) != null
	if is_guest:
		_guests.movers.drop(id)
	return is_guest
