class_name HoopholeLaunchWait
extends RefCounted
## Holds a ball in its place, touching nothing, for its launch delay. It changes only the server's copy of the body, so
## the ball's own properties stay as the game set them.

enum _Phase { BEFORE, WAITING, OVER }

## A ball that is this far from its place has been moved by the game.
const _MOVED: float = 1e-3

var _ball: HoopholeBall
var _phase: _Phase = _Phase.BEFORE
var _waited: float = 0.0
# These three are in its parent's axes, so that the level can be moved meanwhile.
var _place: Vector3
var _velocity: Vector3
var _spin: Vector3


func _init(ball: HoopholeBall) -> void:
	_ball = ball


func is_waiting() -> bool:
	return _phase == _Phase.WAITING


## Comes first in each of the ball's steps. It throws the ball at the first that starts at or after the delay.
func step(delta: float) -> void:
	if _phase == _Phase.BEFORE:
		_begin()
	elif _phase == _Phase.WAITING and _was_disturbed():
		cancel()
	elif _phase == _Phase.WAITING and _waited >= _ball.launch_delay - 1e-6:
		_ball.launch(_axes() * _velocity, _axes() * _spin)
	if _phase == _Phase.WAITING:
		_waited += delta
		_set_presence(0, 0.0)


## The ball will not be thrown, and is in play from now on.
func cancel() -> void:
	if _phase == _Phase.WAITING:
		_set_presence(_ball.collision_layer, _ball.gravity_scale)
		_ball.sleeping = false
	_phase = _Phase.OVER


func _begin() -> void:
	_phase = _Phase.WAITING if _ball.launch_delay > 0.0 else _Phase.OVER
	if _phase == _Phase.WAITING:
		_place = _ball.position
		_velocity = _ball.linear_velocity * _axes()
		_spin = _ball.angular_velocity * _axes()
		_ball.linear_velocity = Vector3.ZERO
		_ball.angular_velocity = Vector3.ZERO


func _was_disturbed() -> bool:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(_ball.get_rid())
	return _ball.position.distance_to(_place) > _MOVED or not (
			state.linear_velocity.is_zero_approx() and state.angular_velocity.is_zero_approx())


func _set_presence(layer: int, gravity_scale: float) -> void:
	PhysicsServer3D.body_set_collision_layer(_ball.get_rid(), layer)
	PhysicsServer3D.body_set_param(_ball.get_rid(), PhysicsServer3D.BODY_PARAM_GRAVITY_SCALE, gravity_scale)


func _axes() -> Basis:
	var parent: Node3D = _ball.get_parent_node_3d()
	return parent.global_basis if parent != null else Basis.IDENTITY
