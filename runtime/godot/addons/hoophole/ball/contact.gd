class_name HoopholeContact
extends RefCounted
## A surface near a ball at one instant, and the impulses that pass between the two. Restitutions multiply, and so do
## frictions.

## A body that has moved into a ball is eased out at this many times the overlap per second, up to 1 m/s.
const _EASING_RATE: float = 20.0

var obstacle: HoopholeObstacle
## From the ball's centre to the surface.
var distance: float
## Out of the surface, towards the ball.
var normal: Vector3
## A bound on how sharply the surface curves towards the ball, per metre.
var concavity: float

# Set by `bind`.
var point: Vector3
var gap: float
var time: float

var _ball: HoopholeBallState
var _ball_arm: Vector3
var _obstacle_arm: Vector3
var _load: float = 0.0
var _grip: Vector3


func _init(of: HoopholeObstacle, at_distance: float, with_normal: Vector3, with_concavity: float = 0.0) -> void:
	obstacle = of
	distance = at_distance
	normal = with_normal
	concavity = with_concavity


## Ties it to the ball where that is now, at [param now] from the start of the step.
func bind(ball: HoopholeBallState, now: float) -> void:
	_ball = ball
	time = now
	gap = distance - ball.radius
	point = ball.position - normal * distance
	_ball_arm = normal * -ball.radius
	_obstacle_arm = point - obstacle.origin - obstacle.velocity * now


## Whether [param other_point] lies on or behind this surface's tangent plane, as the seams of a floor do.
func hides(other_point: Vector3) -> bool:
	return (other_point - point).dot(normal) < 0.001


## Negative while they part.
func approach_speed() -> float:
	return -_relative_velocity().dot(normal)


## What the ball has received since [method forget_load].
func impulse() -> Vector3:
	return normal * _load + _grip


func forget_load() -> void:
	_load = 0.0
	_grip = Vector3.ZERO


func bounce() -> void:
	obstacle.asleep = false
	forget_load()
	_push_apart(approach_speed() * _ball.restitution * obstacle.restitution)
	_rub()


## One solver iteration of a resting contact.
func press() -> void:
	_push_apart(clampf(-gap * _EASING_RATE, 0.0, 1.0) if obstacle.gives_way() else 0.0)
	_rub()


func resist_rolling() -> void:
	_ball.spin -= _ball.spin.limit_length(_ball.rolling_resistance * _ball.radius * _load * _ball.inverse_inertia)


func _relative_velocity() -> Vector3:
	return _ball.velocity + _ball.spin.cross(_ball_arm) - obstacle.velocity - obstacle.spin.cross(_obstacle_arm)


func _effective_mass(direction: Vector3) -> float:
	var inverse: float = _ball.inverse_mass + _ball_arm.cross(direction).length_squared() * _ball.inverse_inertia
	if obstacle.gives_way():
		var lever: Vector3 = _obstacle_arm.cross(direction)
		inverse += obstacle.inverse_mass + lever.dot(obstacle.inverse_inertia * lever)
	return 1.0 / inverse


func _apply(push: Vector3) -> void:
	_ball.velocity += push * _ball.inverse_mass
	_ball.spin += _ball_arm.cross(push) * _ball.inverse_inertia
	if obstacle.gives_way():
		var moment: Vector3 = _obstacle_arm.cross(push)
		obstacle.impulse -= push
		obstacle.angular_impulse -= moment
		obstacle.velocity -= push * obstacle.inverse_mass
		obstacle.origin += push * (obstacle.inverse_mass * time) # This keeps it where it is now.
		obstacle.spin -= obstacle.inverse_inertia * moment


func _push_apart(parting_speed: float) -> void:
	var total: float = maxf(0.0, _load + (approach_speed() + parting_speed) * _effective_mass(normal))
	_apply(normal * (total - _load))
	_load = total


func _rub() -> void:
	var slip: Vector3 = _relative_velocity().slide(normal)
	var total: Vector3 = (_grip - slip * _effective_mass(slip.normalized())).limit_length(
			_ball.friction * obstacle.friction * _load)
	_apply(total - _grip)
	_grip = total
