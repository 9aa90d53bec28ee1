class_name HoopholeGoalJudge
extends RefCounted
## Decides whether one ball scores in one hoop. It scores when it enters the ring from above and passes wholly under it,
## and the net then lets it go or keeps it. One that comes up through the ring cannot score on its way back down.

enum _Phase { AWAY, CAME_UP, ENTERED, THROUGH }

## A ball that has been under the ring for this long is held by the net.
const _HELD_AFTER: float = 0.5

## Where it last saw the ball, in the hoop's frame.
var seen_at: Vector3
## How many scores it has found.
var scores: int = 0

var _ring_radius: float
var _bar_radius: float
var _depth: float
var _phase: _Phase = _Phase.AWAY
var _through_for: float = 0.0


## [param goal] is from the world definition.
func _init(goal: Dictionary, start: Vector3) -> void:
	_ring_radius = goal["radius"]
	_bar_radius = goal["barRadius"]
	_depth = goal["depth"]
	seen_at = start


func is_undecided() -> bool:
	return _phase != _Phase.AWAY


## Whether the ball has been through the ring for at least this long, and its score is not certain yet.
func is_pending_for(seconds: float) -> bool:
	return _phase == _Phase.THROUGH and _through_for >= seconds


## Takes the ball's next position, after a short and nearly straight move. Returns true once a score is certain.
func observe(to: Vector3, ball_radius: float, duration: float) -> bool:
	var from: Vector3 = seen_at
	seen_at = to
	_through_for += duration
	if (from.y >= 0.0) != (to.y >= 0.0) and _is_in_ring(from.lerp(to, from.y / (from.y - to.y))):
		if to.y < 0.0:
			_phase = _Phase.AWAY if _phase == _Phase.CAME_UP else _Phase.ENTERED
		else:
			_phase = _Phase.CAME_UP if _phase == _Phase.AWAY else _Phase.AWAY
	elif _phase != _Phase.THROUGH and to.y >= 0.0 and not _is_in_ring(to):
		_phase = _Phase.AWAY
	if _phase == _Phase.ENTERED and to.y < -(ball_radius + _bar_radius):
		_phase = _Phase.THROUGH
		_through_for = 0.0
	# The net can sling a fast, flat shot round and up outside the ring.
	if _phase == _Phase.THROUGH and (to.y < -_depth or to.y >= 0.0 or _through_for > _HELD_AFTER):
		_phase = _Phase.AWAY
		scores += 1
		return true
	return false


func _is_in_ring(point: Vector3) -> bool:
	return Vector2(point.x, point.z).length() < _ring_radius
