@tool
class_name HoopholeHolePlay
extends HoopholePlay
## A hole's part in the simulation, and the input that steers it.

const _CONTROLS: Array[String] = ["still", "path", "player", "bot"]

var is_defeated: bool = false

var _hole: HoopholeHole
var _steering: Array = [] # The game's direction and target. It is empty while the hole's control moves it.
var _sent_steering: Array = []
var _player: HoopholePlayer
var _lists: Array = [] # What its path and its curve were made from.
var _is_showing: bool = false
var _has_new_growth: bool = false
var _has_joined: bool = false


func _init(of: HoopholeHole) -> void:
	super(of)
	_hole = of


## [param target] is not finite if there is none.
func steer(direction: Vector3, target: Vector3) -> void:
	_steering = [direction, target]


func release() -> void:
	_steering = []


## Call after its radius or its tally has been set.
func touch_growth() -> void:
	if not _is_showing:
		_has_new_growth = true
		touch()


func is_busy() -> bool:
	return true


func prepare(_delta: float) -> void:
	var lists: Array = [_hole.path, _hole.growth_curve, _parent_frame() if not _hole.path.is_empty() else Transform3D()]
	if lists != _lists: # A packed array can be changed in place, with no call to its setter.
		_lists = lists.duplicate(true)
		touch()
	_send_steering()


func update() -> void:
	super()
	if _has_new_growth and not native.set_growth(id, _hole.radius, _hole.consumed_count, _hole.consumed_mass):
		_report("keeps its former radius and tally")
	_has_new_growth = false
	show()


func show() -> void:
	if _has_new_growth or not native.is_present(id):
		return
	var state: PackedFloat64Array = native.hole_of(id)
	_is_showing = true
	_hole.radius = state[0]
	_hole.consumed_count = int(state[1])
	_hole.consumed_mass = state[2]
	_is_showing = false
	is_defeated = state[3] == 0.0 and _sent["hole"]["active"]


func join(is_claim: bool) -> void:
	var is_copy: bool = not _has_joined and origin == 0 and definition() != null and (
			HoopholeRoster.level_of(self) == simulation.roster.level)
	if is_copy:
		_hole.consumed_count = 0
		_hole.consumed_mass = 0.0
	if is_copy or _hole.starting_radius == 0.0:
		_hole.starting_radius = _hole.radius
	_has_joined = true
	_has_new_growth = _hole.radius != _hole.starting_radius or _hole.consumed_count != 0 or _hole.consumed_mass != 0.0
	_sent_steering = []
	super(is_claim)
	if id != 0:
		_send_steering()


func kept() -> Dictionary:
	var frame: Transform3D = native.frame().inverse()
	return {"steering": _moved(_steering, frame), "sent": _moved(_sent_steering, frame)}


func adopt(restored_id: int, kept_values: Dictionary) -> void:
	var steering: Array = kept_values["steering"]
	var sent: Array = kept_values["sent"]
	_steering = _moved(steering, native.frame())
	_sent_steering = _moved(sent, native.frame())
	_has_new_growth = false
	_has_joined = true
	super(restored_id, kept_values)
	show()


func _parameters() -> Dictionary:
	return {"hole": {
		"radius": _hole.starting_radius, "wallTopDepth": _hole.wall_top_depth, "wallDepth": _hole.wall_depth,
		"wallSegmentWidth": _hole.wall_segment_width, "minWallSegments": _hole.min_wall_segments,
		"maxWallSegments": _hole.max_wall_segments, "contactActivationDepth": _hole.contact_activation_depth,
		"clipPlaneOffset": _hole.clip_plane_offset, "wakeMargin": _hole.wake_margin, "consumeDepth": _hole.consume_depth,
		"respawnDelay": _hole.respawn_delay, "growthPerKg": _hole.growth_per_kg,
		"growthCurve": HoopholeJson.lists_of(_hole.growth_curve), "maxRadius": _hole.max_radius, "pull": _hole.pull,
		"active": _hole.active, "control": _CONTROLS[_hole.control], "speed": _hole.speed, "path": _path(),
		"loopPath": _hole.loop_path,
	}}


func _stays_level() -> bool:
	return true


func _parent_frame() -> Transform3D:
	var parent: Node3D = _hole.get_parent_node_3d()
	return parent.global_transform if parent != null else Transform3D.IDENTITY


## In the simulation's axes. Points that are the export's, within rounding, keep its numbers.
func _path() -> Array:
	var exported_path: Array = exported()["hole"]["path"] if not exported().is_empty() else []
	var to_simulation: Transform3D = native.frame().inverse() * _parent_frame()
	var points: Array = []
	for index: int in _hole.path.size():
		var point: Vector3 = to_simulation * Vector3(_hole.path[index].x, 0.0, _hole.path[index].y)
		var is_exported: bool = index < exported_path.size() and HoopholeJson.vector2(exported_path[index]).distance_to(
				Vector2(point.x, point.z)) < 1e-4 + 1e-6 * (point.length() + native.frame().origin.length())
		points.append(exported_path[index] if is_exported else [point.x, point.z])
	return points


func _send_steering() -> void:
	var wanted: Array = _steering
	if wanted.is_empty() and _hole.control == HoopholeHole.Steering.PLAYER:
		if _player == null:
			_player = HoopholePlayer.new()
			_hole.add_child(_player, false, Node.INTERNAL_MODE_BACK)
		wanted = [_player.direction(), _player.target(_hole.global_position)]
	if wanted == _sent_steering:
		return
	_sent_steering = wanted
	if wanted.is_empty():
		native.release(id)
		return
	var direction: Vector3 = wanted[0]
	var target: Vector3 = wanted[1]
	if direction == Vector3.ZERO and target.is_finite():
		native.steer_to(id, target)
	else:
		native.steer(id, direction)


func _moved(steering: Array, frame: Transform3D) -> Array:
	if steering.is_empty():
		return []
	var target: Vector3 = steering[1]
	return [frame.basis * steering[0], frame * target if target.is_finite() else Vector3.INF]
