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
## Whether a fence took most of its last move.
var is_blocked: bool = false
## While this is set, the two below take the place of its control.
var is_steered_by_game: bool = false
var game_direction: Vector3
var game_target: Vector3
var bot: HoopholeBot = HoopholeBot.new()
var wedges: HoopholeWedgeClearer = HoopholeWedgeClearer.new()

var _hole: HoopholeHole
var _has_started: bool = false
var _spawn: Vector3 # In its parent's axes.
var _spawn_radius: float = 0.0
var _eaten: float = 0.0 # Kilograms since it last spawned.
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
	is_blocked = false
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
	if not _hole.is_open():
		return
	_eaten += mass
	if _hole.growth_curve.is_empty():
		var grown: float = sqrt(_hole.radius * _hole.radius + _hole.growth_per_kg * mass / PI)
		_hole.radius = maxf(_hole.radius, minf(grown, _hole.max_radius))
	else:
		_hole.radius = maxf(_spawn_radius, minf(_radius_on_curve(), _hole.max_radius))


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
			_eaten = 0.0
			_hole.radius = _spawn_radius
			_hole.teleport(_to_global(_spawn))
			begin_step()
			signals.append(_hole.announce_respawn)


## Follows its control, and finds its velocity. [param wanted] is where its bot wants it, if it has one.
func move(delta: float, wanted: Vector3, grounds: Array[HoopholeGround], walls: Array[HoopholeWall]) -> void:
	var start: Vector3 = _hole.global_position
	var was_placed: bool = not start.is_equal_approx(centre)
	if _hole.is_open() and not was_placed:
		if is_steered_by_game:
			_go(_steered(game_direction, game_target, delta), delta, grounds, walls)
		elif _hole.control == HoopholeHole.Steering.PATH:
			_go(_along_path(_hole.speed * delta), delta, [], walls)
		elif _hole.control == HoopholeHole.Steering.PLAYER:
			if _player == null:
				_player = HoopholePlayer.new()
				_hole.add_child(_player, false, Node.INTERNAL_MODE_BACK)
			_go(_steered(_player.direction(), _player.target(start), delta), delta, grounds, walls)
		elif _hole.control == HoopholeHole.Steering.BOT:
			_go(_steered(Vector3.ZERO, wanted, delta), delta, grounds, walls)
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


## The radius on its growth curve, which starts from the radius with which it spawned.
func _radius_on_curve() -> float:
	var reached: Vector2 = Vector2(0.0, _spawn_radius)
	for next: Vector2 in _hole.growth_curve:
		if _eaten < next.x:
			return remap(_eaten, reached.x, next.x, reached.y, next.y)
		reached = next
	return reached.y


## Where its path takes it next.
func _along_path(distance: float) -> Vector3:
	var at: Vector3 = centre
	for visit: int in _hole.path.size() + 1: # A loop that is shorter than the step is gone round once.
		if _hole.loop_path and _next_point >= _hole.path.size():
			_next_point = 0
		if _next_point >= _hole.path.size():
			break
		var point: Vector3 = _to_global(Vector3(_hole.path[_next_point].x, 0.0, _hole.path[_next_point].y))
		point.y = centre.y
		var leg: float = at.distance_to(point)
		at = at.move_toward(point, distance)
		if leg > distance:
			break
		distance -= leg
		_next_point += 1
	return at


## Where it goes next: in [param direction], or while that is zero to [param target]. It brakes if that is not finite.
func _steered(direction: Vector3, target: Vector3, delta: float) -> Vector3:
	var acceleration: float = _hole.speed / _TIME_TO_FULL_SPEED
	var wanted: Vector3 = direction.limit_length(1.0) * _hole.speed
	if direction == Vector3.ZERO and target.is_finite():
		var way: Vector3 = (target - centre).slide(Vector3.UP)
		wanted = (way / delta).limit_length(minf(_hole.speed, sqrt(acceleration * way.length())))
	var velocity: Vector3 = _hole.velocity.slide(Vector3.UP).move_toward(wanted, acceleration * delta)
	return centre if velocity.is_zero_approx() else centre + velocity.limit_length(_hole.speed) * delta


## Goes as far toward [param wanted] as the walls and the edges of [param grounds] let it.
func _go(wanted: Vector3, delta: float, grounds: Array[HoopholeGround], walls: Array[HoopholeWall]) -> void:
	var next: Vector3 = HoopholeFences.new(_hole, centre.distance_to(wanted), walls, grounds).move(centre, wanted)
	is_blocked = next != wanted and next.distance_to(centre) < _hole.speed * delta / 2.0
	if next != centre:
		_hole.global_position = centre.move_toward(next, _FASTEST * delta)
