@tool
class_name HoopholeRoster
extends RefCounted
## The Hoophole nodes of one simulation, and their objects.
##
## One level is loaded whole, with its export's exact numbers, and the simulation runs in that level's axes. Each of its
## nodes claims its object. Every other node adds one. Nodes that come and go are dealt with just before a step, so
## that reparenting one changes nothing.

## A node has got or lost its object, or its collision exceptions may have changed.
signal changed(play: HoopholePlay)
## Godot's physics now moves this node, or no longer does.
signal handed_over(body: RigidBody3D, is_with_engine: bool)

const _SCALE_ROUNDING: float = 1e-3

var native: HoopholeNative = HoopholeNative.new()
## The root of the level that was loaded whole, and its definition. They are null if there is none.
var level: Node3D
var definition: HoopholeDefinition
## The world's gravity and air density.
var environment: Vector2
var has_stepped: bool = false
## How many times a level or a state has replaced the world.
var loads: int = 0
## The instance ids of the nodes that have left the world, and are to be freed once their signals have been emitted.
var doomed: Dictionary[int, bool] = {}
## The instance ids of the bodies that joints hold.
var jointed: Dictionary[int, bool] = {}

var _by_node: Dictionary[int, HoopholePlay] = {} # By instance id: all that have entered, and have not been freed.
var _by_id: Dictionary[int, HoopholePlay] = {}
var _active_count: int = 0
var _is_open: bool = false
var _known_levels: Dictionary[int, bool] = {} # By instance id.
var _newcomer: Node3D # The level to load next.
var _needs_heir: bool = false # Whether another level may take the place of this one, once it has been freed.
var _has_warned_of_scale: bool = false
var _watch: HoopholeBodyWatch = HoopholeBodyWatch.new()
var _watched: Dictionary[HoopholePlay, PackedInt64Array] = {} # The instance ids of its static bodies.
# These are sets, in the order of their insertion.
var _arriving: Dictionary[HoopholePlay, bool] = {}
var _leaving: Dictionary[HoopholePlay, bool] = {}
var _touched: Dictionary[HoopholePlay, bool] = {}
var _busy: Dictionary[HoopholePlay, bool] = {}
var _with_engine: Dictionary[HoopholePlay, bool] = {}
var _freed_ids: PackedInt32Array = []


## The root of the imported scene that a node belongs to, or null.
static func level_of(play: HoopholePlay) -> Node3D:
	var wanted: HoopholeDefinition = play.definition()
	var above: Node = play.node if wanted != null else null
	while above != null and not (above.has_meta(HoopholeDefinition.META) and above.get_meta(HoopholeDefinition.META) == wanted):
		above = above.get_parent()
	return above as Node3D


func has_active_nodes() -> bool:
	return _active_count > 0


func is_open() -> bool:
	return _is_open


func has_nodes_in_tree() -> bool:
	return plays().any(func(play: HoopholePlay) -> bool: return play.node.is_inside_tree())


func plays() -> Array[HoopholePlay]:
	return _by_node.values()


## These three give null for what is not one of its own.
func play_of(node: Object) -> HoopholePlay:
	return _by_node.get(node.get_instance_id())


func play_with(id: int) -> HoopholePlay:
	return _by_id.get(id)


func node_of(id: int) -> Node3D:
	return _by_id[id].node if id in _by_id else null


func is_with_engine(play: HoopholePlay) -> bool:
	return play in _with_engine


## The node from which the paths in a saved state lead.
func anchor() -> Node:
	if is_instance_valid(level) and level.is_inside_tree():
		return level
	return (Engine.get_main_loop() as SceneTree).root


func enrol(play: HoopholePlay) -> void:
	_by_node[play.node.get_instance_id()] = play


func enter(play: HoopholePlay) -> void:
	_active_count += 1
	_leaving.erase(play)
	if play.id != 0:
		_touched[play] = true
		return
	_arriving[play] = true
	if play.node is RigidBody3D and play not in _with_engine and Engine.is_in_physics_frame():
		native.pin(play.node) # The engine may step before the simulation next does.


func exit(play: HoopholePlay) -> void:
	_active_count -= 1
	_arriving.erase(play)
	if play.id != 0:
		_leaving[play] = true


## For a node that is being freed, or has gone to another world.
func discard(play: HoopholePlay) -> void:
	if play.id != 0:
		_freed_ids.append(play.id)
		_unlink(play)
	play.origin = 0
	_by_node.erase(play.node.get_instance_id())
	for list: Dictionary in [_leaving, _touched, _with_engine]:
		list.erase(play)


func touch(play: HoopholePlay) -> void:
	_touched[play] = true


## Whether a level has come that should be loaded in place of the world, as when a game restarts, or one is left that
## should, as when it has faded in before the last was freed.
func needs_new_world() -> bool:
	if not _arriving.is_empty():
		_newcomer = _best_new_level(_arriving.keys(), _known_levels)
		if _newcomer != null and (not _is_level_in_play() or _rank_of(_newcomer) > definition.rank()):
			return true
		if _newcomer == null and (not _is_open or (_by_id.size() == _leaving.size() and not _is_level_in_play())):
			return true
	if not _needs_heir or is_instance_valid(level):
		return false
	_needs_heir = false
	_newcomer = _best_new_level(plays(), {})
	return _newcomer != null and _rank_of(_newcomer) > 0


func open_world() -> void:
	var arrivals: Dictionary[HoopholePlay, bool] = {}
	_unlink_all()
	for play: HoopholePlay in plays():
		play.origin = 0
		if play.is_active and not HoopholePlay.is_being_freed(play.node):
			arrivals[play] = true
	_arriving = arrivals
	level = _newcomer
	definition = level.get_meta(HoopholeDefinition.META) if level != null else null
	var problem: String = native.open(definition.text if definition != null else "")
	if not problem.is_empty():
		push_error("Hoophole: %s cannot be loaded: %s. Import it again." % [level.get_path(), problem])
		level = null
		definition = null
		native.open("")
	_known_levels.clear()
	for play: HoopholePlay in arrivals:
		var root: Node3D = level_of(play)
		if root != null:
			_known_levels[root.get_instance_id()] = true
	_is_open = true
	_needs_heir = level != null
	has_stepped = false
	var settings: Dictionary = JSON.parse_string(native.describe(0))
	environment = HoopholeJson.vector2([settings["gravity"], settings["airDensity"]])
	native.set_frame(level.global_transform if level != null else Transform3D.IDENTITY)
	if level != null:
		_claim_objects()


## Comes first in each physics frame.
func prepare(delta: float) -> void:
	for key: int in _watch.take_changed():
		var body: Object = instance_from_id(key)
		var play: HoopholePlay = play_of(HoopholeSignals.whole_of(body)) if body != null else null
		if play != null:
			play.touch()
	for play: HoopholePlay in _busy.keys():
		if play.is_active:
			play.prepare(delta)


func settle() -> void:
	# A level with a ground is a place, and takes the simulation along. Any other is a thing, which moves within it.
	if _is_level_in_play() and (not has_stepped or definition.has_ground()):
		native.set_frame(level.global_transform)
	remove_freed()
	for play: HoopholePlay in _take(_leaving):
		_remove(play)
	for play: HoopholePlay in _take(_arriving):
		_join(play, false)
	for play: HoopholePlay in _take(_touched):
		if play.is_active:
			_refresh(play)


## The extension has seen the game change the node of this id. Returns false if that is not one of its own.
func note_change(id: int) -> bool:
	if id in _by_id:
		var play: HoopholePlay = _by_id[id]
		if native.is_present(id):
			_refresh(play)
		elif not play.is_parked(): # It was consumed, and the game is using it again.
			_unlink(play)
			_join(play, false)
		return true
	return false


## Takes away the objects of the nodes that have been freed.
func remove_freed() -> void:
	for id: int in _freed_ids:
		native.remove(id)
	_freed_ids.clear()


func remove_those_being_freed() -> void:
	for play: HoopholePlay in _by_id.values():
		if HoopholePlay.is_being_freed(play.node):
			_remove(play)


## Passes on what the game has done to a ball or a prop since the last step.
func read_now(play: HoopholePlay) -> void:
	if native.read_link(play.id):
		note_change(play.id)


## For a state that has just been restored, whose objects the nodes then [method adopt].
func begin_load() -> void:
	_unlink_all()
	has_stepped = true


## Frees a node that a restored state does not have.
func dismiss(play: HoopholePlay) -> void:
	_arriving.erase(play)
	play.origin = 0
	if play.node.is_inside_tree():
		play.node.hide()
		play.node.process_mode = Node.PROCESS_MODE_DISABLED
		play.node.queue_free()


## Gives a node an object of a restored state. With the id 0 it joins as any node does.
func adopt(play: HoopholePlay, id: int, kept: Dictionary) -> void:
	if id == 0:
		play.adopt_without_object(kept)
		if play.is_active and play.needs_engine():
			_arriving.erase(play)
			_join(play, false)
		elif play.is_active:
			_arriving[play] = true
		return
	_arriving.erase(play)
	_touched.erase(play)
	if not play.is_active:
		_leaving[play] = true
	play.adopt(id, kept)
	_note_linked(play)


## The first of the highest rank among the levels of [param among] that are not in [param known], to which it adds them.
func _best_new_level(among: Array[HoopholePlay], known: Dictionary[int, bool]) -> Node3D:
	var best: Node3D = null
	for play: HoopholePlay in among:
		var root: Node3D = level_of(play) if play.is_active else null
		if root != null and root.get_instance_id() not in known:
			known[root.get_instance_id()] = true
			if not HoopholePlay.is_being_freed(root) and (best == null or _rank_of(root) > _rank_of(best)):
				best = root
	return best


func _rank_of(root: Node3D) -> int:
	var its_definition: HoopholeDefinition = root.get_meta(HoopholeDefinition.META)
	return its_definition.rank()


func _is_level_in_play() -> bool:
	return is_instance_valid(level) and level.is_inside_tree() and not HoopholePlay.is_being_freed(level) and (
			not HoopholePlay.is_disabled(level))


## Leaves the objects in the simulation, and forgets what was to be done.
func _unlink_all() -> void:
	for play: HoopholePlay in _by_id.values():
		_unlink(play)
	for play: HoopholePlay in _take(_with_engine):
		handed_over.emit(play.node, false)
	for list: Dictionary in [_arriving, _leaving, _touched, doomed]:
		list.clear()
	_freed_ids.clear()
	loads += 1


func _claim_objects() -> void:
	var claims: Dictionary[int, HoopholePlay] = {}
	for play: HoopholePlay in _arriving:
		if level_of(play) == level and play.object_id() not in claims and not play.exported().is_empty():
			claims[play.object_id()] = play
			play.origin = play.object_id()
	for id: int in range(1, definition.kinds.size() + 1):
		if id in claims and claims[id].can_claim() and not claims[id].needs_engine():
			_arriving.erase(claims[id])
			_join(claims[id], true)
		elif definition.kind_of(id) != HoopholeDefinition.Kind.OTHER:
			native.remove(id)


func _join(play: HoopholePlay, is_claim: bool) -> void:
	var needs_engine: bool = play.needs_engine()
	if needs_engine != (play in _with_engine):
		if needs_engine:
			_with_engine[play] = true
			native.unpin(play.node)
		else:
			_with_engine.erase(play)
		handed_over.emit(play.node, needs_engine)
	if not needs_engine:
		_warn_of_scale(play.node)
		play.join(is_claim)
		_note_linked(play)


func _warn_of_scale(node: Node3D) -> void:
	if not _has_warned_of_scale and node.global_basis.get_scale().distance_to(Vector3.ONE) > _SCALE_ROUNDING:
		_has_warned_of_scale = true
		push_warning("Hoophole: %s is scaled, but plays at its own size. Resize it in Hoophole instead." % node.get_path())


func _note_linked(play: HoopholePlay) -> void:
	if play.id == 0:
		return
	_by_id[play.id] = play
	if play.is_busy():
		_busy[play] = true
	else:
		_busy.erase(play)
	_stop_watching(play)
	for body: StaticBody3D in play.static_bodies():
		var keys: PackedInt64Array = _watched.get_or_add(play, PackedInt64Array())
		keys.append(body.get_instance_id())
		_watch.add(body, false)
	changed.emit(play)


func _stop_watching(play: HoopholePlay) -> void:
	if play in _watched:
		for key: int in _watched[play]:
			_watch.remove(key)
		_watched.erase(play)


func _refresh(play: HoopholePlay) -> void:
	if play.id == 0 or play.needs_engine():
		if play.id != 0:
			_remove(play)
		if not HoopholePlay.is_being_freed(play.node):
			_join(play, false)
	elif native.is_present(play.id):
		play.update()
		_note_linked(play)


func _remove(play: HoopholePlay) -> void:
	var id: int = play.id
	_unlink(play)
	native.remove(id)


func _unlink(play: HoopholePlay) -> void:
	_stop_watching(play)
	_by_id.erase(play.id)
	_busy.erase(play)
	play.unlink()
	changed.emit(play)


func _take(list: Dictionary[HoopholePlay, bool]) -> Array[HoopholePlay]:
	var taken: Array[HoopholePlay] = list.keys()
	list.clear()
	return taken
