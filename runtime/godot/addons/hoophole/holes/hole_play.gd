class_name HoopholeHolePlay
extends RefCounted
## One hole's movement, growth and defeat.

## A faster move is a teleport.
const _FASTEST: float = 100.0
const _TIME_TO_FULL_SPEED: float = 0.15

## Where it was at the end of the last step, which is where its wall is. The game may have moved the node since.
var centre: Vector3
## Whether its opening is not what it was in the last step.
var changed: bool = true
## Null while it is closed.
var collider: HoopholeHoleCollider
var bot: HoopholeBot = HoopholeBot.new()
var wedges: HoopholeWedgeClearer = HoopholeWedgeClearer.new()

var _hole: HoopholeHole
var _has_started: bool = false
var _spawn: Vector3 # In its parent's axes.
var _spawn_radius: float = 0.0
var _stepped_radius: float
var _closed_for: float = -1.0 # Negative unless it has been defeated.
var _next_point: int = 0
var _player: HoopholePlayer


func _init(hole: HoopholeHole) -> void:
	_hole = hole


func is_defeated() -> bool:
	return _closed_for >= 0.0


func close() -> void:
	_closed_for = 0.0


## Its next step starts its path or its bot again, from where it is then.
func restart() -> void:
	_has_started = false
	_next_point = 0
	_hole.velocity = Vector3.ZERO
	collider = null
	bot = HoopholeBot.new()
	wedges = HoopholeWedgeClearer.new()


func leave_world() -> void:
	collider = null


## Comes first in each step.
func begin_step() -> void:
	if not _has_started:
		_has_started = true
		centre = _hole.global_position
		_spawn = _hole.position
		_spawn_radius = _hole.radius if _spawn_radius == 0.0 else _spawn_radius


func feed(mass: float) -> void:
	_hole.consumed_count += 1
	_hole.consumed_mass += mass
	if _hole.is_open():
		var grown: float = sqrt(_hole.radius * _hole.radius + _hole.growth_per_kg * mass / PI)
		_hole.radius = maxf(_hole.radius, minf(grown, _hole.max_radius))


## Appends the signals to emit.
func defeat_or_respawn(delta: float, holes: Array[HoopholeHole], signals: Array[Callable]) -> void:
	if _hole.is_open():
		var victor: HoopholeHole = _engulfer_of(_hole.global_position, _hole.radius, holes)
		if victor != null:
			close()
			signals.append(_hole.announce_defeat.bind(victor))
	elif is_defeated():
		_closed_for += delta
		if _closed_for >= _hole.respawn_delay - 1e-6 and _engulfer_of(_to_global(_spawn), _spawn_radius, holes) == null:
			_closed_for = -1.0
			_hole.radius = _spawn_radius
			_hole.teleport(_to_global(_spawn))
			begin_step()
			signals.append(_hole.announce_respawn)


## Follows its control, and finds its velocity. [param wanted] is where its bot wants it, if it has one.
func move(delta: float, wanted: Vector3, grounds: Array[HoopholeGround]) -> void:
	var start: Vector3 = _hole.global_position
	var was_placed: bool = not start.is_equal_approx(centre)
	if _hole.is_open() and not was_placed:
		match _hole.control:
			HoopholeHole.Steering.PATH:
				_follow_path(_hole.speed * delta)
			HoopholeHole.Steering.PLAYER:
				if _player == null:
					_player = HoopholePlayer.new()
					_hole.add_child(_player, false, Node.INTERNAL_MODE_BACK)
				_steer(_player.direction(), _player.target(start), delta, grounds)
			HoopholeHole.Steering.BOT:
				_steer(Vector3.ZERO, wanted, delta, grounds)
	var moved: Vector3 = _hole.global_position - centre
	centre = _hole.global_position
	changed = moved != Vector3.ZERO or _hole.radius != _stepped_radius
	_stepped_radius = _hole.radius
	_hole.velocity = moved / delta
	if _hole.velocity.length() > _FASTEST * 1.001:
		_hole.velocity = Vector3.ZERO
		collider = null


func _to_global(point: Vector3) -> Vector3:
	var parent: Node3D = _hole.get_parent_node_3d()
	return parent.to_global(point) if parent != null else point


func _engulfer_of(position: Vector3, radius: float, holes: Array[HoopholeHole]) -> HoopholeHole:
	for other: HoopholeHole in holes:
		if other.radius > radius and other != _hole and other.distance_from_axis(position) <= other.radius - radius and (
				other.cuts(position.y)):
			return other
	return null


func _follow_path(distance: float) -> void:
	var at: Vector2 = Vector2(_hole.position.x, _hole.position.z)
	for visit: int in _hole.path.size() + 1: # A loop that is shorter than the step is gone round once.
		if _hole.loop_path and _next_point >= _hole.path.size():
			_next_point = 0
		if _next_point >= _hole.path.size():
			break
		var leg: float = at.distance_to(_hole.path[_next_point])
		at = at.move_toward(_hole.path[_next_point], distance)
		if leg > distance:
			break
		distance -= leg
		_next_point += 1
	_hole.position = Vector3(at.x, _hole.position.y, at.y)


## It goes in [param direction], or while that is zero to [param target]. It brakes if that is not finite.
func _steer(direction: Vector3, target: Vector3, delta: float, grounds: Array[HoopholeGround]) -> void:
	var acceleration: float = _hole.speed / _TIME_TO_FULL_SPEED
	var wanted: Vector3 = direction.limit_length(1.0) * _hole.speed
	if direction == Vector3.ZERO and target.is_finite():
		var way: Vector3 = (target - centre).slide(Vector3.UP)
		wanted = (way / delta).limit_length(minf(_hole.speed, sqrt(acceleration * way.length())))
	var velocity: Vector3 = _hole.velocity.slide(Vector3.UP).move_toward(wanted, acceleration * delta)
	if not velocity.is_zero_approx():
		_hole.global_position = _kept_on_ground(centre + velocity.limit_length(_hole.speed) * delta, grounds)


## A steered hole stays on the grounds that it cuts, if it is on one.
func _kept_on_ground(wanted: Vector3, grounds: Array[HoopholeGround]) -> Vector3:
	var kept: Vector3 = wanted
	for ground: HoopholeGround in grounds:
		if _hole.cuts(ground.global_position.y):
			var clamped: Vector3 = ground.clamp_to_sides(wanted)
			if clamped == wanted:
				return wanted
			if ground.clamp_to_sides(centre).distance_to(centre) < 0.01:
				kept = Vector3(clamped.x, wanted.y, clamped.z)
	return kept
