class_name HoopholeWedgeClearer
extends RefCounted
## Keeps a bot's hole clear. A tall body topples towards a hole that arrives under it, and can wedge across the opening.
## One that fits upright is turned upright and falls in, and any other is lifted out and left behind.

## A body is wedged once it has reached this far into the hole, and sunk more slowly than this, for this long.
const _LEAST_DEPTH: float = 0.04
const _STUCK_SPEED: float = 0.3
const _WEDGED_AFTER: float = 0.5
## If turning has not freed it by then, it is lifted out after all.
const _LONGEST_TURN: float = 4.0
const _FASTEST_TURN: float = 1.5
const _LIFT_SPEED: float = 2.0
## Per second: how quickly the last of a tilt or an offset is taken up.
const _SETTLING_RATE: float = 8.0

var _stuck_for: Dictionary[HoopholeVisitor, float] = {}
var _turning: HoopholeVisitor
var _turning_for: float = 0.0


## Returns whether the hole should stand still for a body that is being turned.
func update(hole: HoopholeHole, visitors: Array[HoopholeVisitor], delta: float) -> bool:
	var stuck_for: Dictionary[HoopholeVisitor, float] = {}
	for visitor: HoopholeVisitor in visitors:
		var time: float = _stuck_for.get(visitor, 0.0)
		if (time >= _WEDGED_AFTER or visitor.state.linear_velocity.y > -_STUCK_SPEED) and _blocks(visitor, hole):
			stuck_for[visitor] = time + delta
	_stuck_for = stuck_for
	if _turning != null and _turning not in _stuck_for:
		_turning = null
	_turning_for += delta
	for visitor: HoopholeVisitor in _stuck_for:
		if _stuck_for[visitor] < _WEDGED_AFTER:
			continue
		if _turning == null and visitor.measure.footprint < hole.radius:
			_turning = visitor
			_turning_for = 0.0
		if visitor != _turning or _turning_for > _LONGEST_TURN:
			_drive(visitor, hole, Vector3.UP * _LIFT_SPEED, Vector3.ZERO, delta)
		elif visitor.state.linear_velocity.y < -0.9 * _LIFT_SPEED: # Nothing holds it any longer.
			_stuck_for[visitor] = 0.0
			_turning = null
		else:
			_stand_up(visitor, hole, delta)
	return _turning != null and _turning_for <= _LONGEST_TURN


## It reaches into the hole, or is dragged along by the edge, or has fallen right over and bridges a hole that it would
## fit upright.
func _blocks(visitor: HoopholeVisitor, hole: HoopholeHole) -> bool:
	if hole.global_position.y - visitor.bottom() > _LEAST_DEPTH or (
			visitor.state.linear_velocity.dot(hole.velocity.normalized()) > _STUCK_SPEED):
		return true
	return visitor.measure.footprint < hole.radius and absf(visitor.state.transform.basis.y.y) < 0.9 and (
			hole.distance_from_axis(visitor.centre()) < hole.radius / 2.0)


## Turns it about its centre of mass, draws that to the middle, and lets it down as it comes upright.
func _stand_up(visitor: HoopholeVisitor, hole: HoopholeHole, delta: float) -> void:
	var axis: Vector3 = visitor.state.transform.basis.y
	axis *= -1.0 if axis.y < 0.0 else 1.0
	var tilt: float = acos(minf(axis.y, 1.0))
	var inward: Vector3 = ((hole.global_position - visitor.centre()).slide(Vector3.UP) * _SETTLING_RATE)
	var is_clear: bool = 2.0 * tilt * visitor.measure.reach < hole.radius - visitor.measure.footprint
	_drive(visitor, hole, inward.limit_length(_LIFT_SPEED) + Vector3.DOWN * (_LIFT_SPEED if is_clear else 0.0),
			axis.cross(Vector3.UP).normalized() * minf(tilt * _SETTLING_RATE, _FASTEST_TURN), delta)


## Gives it this motion through the next step, in spite of gravity and the hole's pull.
func _drive(visitor: HoopholeVisitor, hole: HoopholeHole, velocity: Vector3, spin: Vector3, delta: float) -> void:
	var pull: float = HoopholeHole.pull_at(visitor.centre(), [hole])
	visitor.state.linear_velocity = velocity + (Vector3.UP * pull - visitor.state.total_gravity) * delta
	visitor.state.angular_velocity = spin
	visitor.state.sleeping = false
