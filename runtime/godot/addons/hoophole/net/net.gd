class_name HoopholeNet
extends RefCounted
## A net in play, in its hoop's frame. It chooses the substeps, keeps the knots out of the hoop, and sleeps at rest.

const _STILL_SPEED: float = 0.008
const _STILL_TIME_TO_SLEEP: float = 0.5
const _DAMPING_PERIOD: float = 1.0 / 50.0
## Per second. With fewer, a net at rest would sag and jitter.
const _LEAST_SUBSTEP_RATE: float = 480.0
## A knot moves no further than this in a substep, unless that would take more than the most substeps.
const _KNOT_TRAVEL: float = 0.001
const _WHIP_SPEED: float = 1.0
## A jerk of the hoop gives the knots no more speed than this.
const _FASTEST_KICK: float = 4.0

## Of the knots at the end of the last step.
var bounds: AABB

var _hoop: HoopholeHoop
var _definition: Dictionary
var _solver: HoopholeNetSolver
var _cord_radius: float
var _gravity: Vector3
var _speed: float = 0.0 # Of the fastest knot.
var _still_for: float = 0.0
var _owed: float = 0.0 # Time that is not yet a whole substep.
var _undamped_for: float = 0.0
var _passes: int = 1
var _touched: bool = false # A pusher was near a strand in the last slice.


## [param definition] is the world definition's net.
func _init(hoop: HoopholeHoop, definition: Dictionary) -> void:
	_hoop = hoop
	_definition = definition
	_cord_radius = definition["cordRadius"]
	rebuild()
	measure()


## Takes up a change to the hoop's parameters, and keeps its motion.
func rebuild() -> void:
	_solver = HoopholeNetSolver.new(_definition, _hoop, _solver)
	_still_for = 0.0


func knots() -> PackedVector3Array:
	return _solver.knots


func is_asleep() -> bool:
	return _still_for >= _STILL_TIME_TO_SLEEP


func set_gravity(gravity: Vector3) -> void:
	if gravity.distance_to(_gravity) > 1e-3:
		_gravity = gravity
		_still_for = 0.0


## The hoop's velocity and spin have changed by this much, and the knots keep theirs.
func lag(velocity_change: Vector3, spin_change: Vector3) -> void:
	if velocity_change.length() + spin_change.length() > _STILL_SPEED:
		for knot: int in _solver.free:
			_solver.kick(knot, -(velocity_change + spin_change.cross(_solver.knots[knot])).limit_length(_FASTEST_KICK))
		_speed += velocity_change.length()
		_still_for = 0.0


## Moves on by a slice of a step that lasts [param step_time]. The pushers are as at the slice's start, and those with
## strands listed are left as at its end. Returns false if the net slept through it.
func advance(duration: float, step_time: float, pushers: Array[HoopholeNetPusher]) -> bool:
	var near: Array[HoopholeNetPusher] = []
	for pusher: HoopholeNetPusher in pushers:
		var margin: float = (pusher.velocity.length() + _speed) * duration
		pusher.strands = []
		if bounds.grow(pusher.radius + pusher.half_axis.length() + margin + _speed * step_time + 0.02).has_point(
				pusher.position):
			_solver.find_strands(pusher, margin + 0.002)
		if not pusher.strands.is_empty():
			near.append(pusher)
			if pusher.velocity.length() > _STILL_SPEED:
				_still_for = 0.0
	if near.is_empty() == _touched:
		_still_for = 0.0
	_touched = not near.is_empty()
	if is_asleep():
		return false
	_choose_substep(duration, step_time)
	_owed += duration
	var substeps: int = int(_owed / _solver.substep + 1e-3)
	var used: float = substeps * _solver.substep
	for pusher: HoopholeNetPusher in near:
		pusher.position -= pusher.velocity * (_owed - duration)
	for substep: int in substeps:
		_substep(near)
		_undamped_for += _solver.substep
		# A whip dies only if it is damped often. While a ball stretches the net, that time is better spent on the cords.
		if substep < substeps - 1 and _speed > _WHIP_SPEED and not _is_loaded(near):
			_dissipate()
	_owed -= used
	for pusher: HoopholeNetPusher in near:
		pusher.position += pusher.velocity * _owed
	if substeps > 0:
		_dissipate()
		_keep_out_of_hoop()
	_still_for = _still_for + duration if _speed < _STILL_SPEED else 0.0
	return true


## Updates [member bounds].
func measure() -> void:
	bounds = AABB(_solver.knots[0], Vector3.ZERO)
	for knot: Vector3 in _solver.knots:
		bounds = bounds.expand(knot)


func _choose_substep(duration: float, step_time: float) -> void:
	var most: int = _hoop.net_max_substeps
	if _hoop.net_substeps > 0:
		_solver.set_substep(step_time / mini(_hoop.net_substeps, most))
	else:
		var rate: float = INF if _touched else maxf(_LEAST_SUBSTEP_RATE, _speed / _KNOT_TRAVEL)
		_solver.set_substep(duration / maxf(1.0, ceilf(minf(rate, most / step_time) * duration - 1e-3)))
	_passes = maxi(1, ceili(mini(_hoop.solver_iterations, most) * _solver.substep / step_time - 1e-3))


func _substep(pushers: Array[HoopholeNetPusher]) -> void:
	_solver.predict(_gravity, pow(1.0 - _hoop.net_damping, _solver.substep / _DAMPING_PERIOD))
	_solver.solve_springs()
	for index: int in _passes:
		_solver.solve_cords()
	for pusher: HoopholeNetPusher in pushers:
		pusher.position += pusher.velocity * _solver.substep
		_solver.collide(pusher)


func _dissipate() -> void:
	_speed = _solver.dissipate(_undamped_for)
	_undamped_for = 0.0


func _is_loaded(pushers: Array[HoopholeNetPusher]) -> bool:
	return pushers.any(func(pusher: HoopholeNetPusher) -> bool: return pusher.impulse != Vector3.ZERO)


func _keep_out_of_hoop() -> void:
	var positions: PackedVector3Array = _solver.knots
	var reach: AABB = bounds.grow(_speed / 60.0)
	for part: HoopholeHoopPart in _hoop.parts():
		if part.obstacle == null:
			continue
		var box: AABB = part.transform * part.obstacle.bounds.grow(_cord_radius)
		if not box.intersects(reach):
			continue
		for knot: int in _solver.free:
			if box.has_point(positions[knot]):
				var surface: Plane = part.obstacle.nearest(positions[knot] * part.transform)
				if surface.d < _cord_radius:
					_solver.push_out(knot, part.basis * surface.normal, _cord_radius - surface.d)
