class_name HoopholeBallState
extends RefCounted
## A ball during one step, in world axes. Units are metres, kilograms, seconds and radians.

var position: Vector3
var velocity: Vector3
var spin: Vector3
var gravity: Vector3
var radius: float
var inverse_mass: float
var inverse_inertia: float
var restitution: float
var friction: float
var rolling_resistance: float

# Each is a deceleration at unit speed.
var _drag: float
var _lift: float


func read_parameters(ball: HoopholeBall) -> void:
	radius = ball.radius
	inverse_mass = 1.0 / ball.mass
	inverse_inertia = 1.5 * inverse_mass / (radius * radius)
	restitution = ball.restitution
	friction = ball.friction
	rolling_resistance = ball.rolling_resistance
	var air: float = 0.5 * ball.air_density * PI * radius * radius * inverse_mass
	_drag = air * ball.drag_coefficient
	_lift = air * ball.lift_coefficient


## The mean acceleration from gravity, drag and Magnus lift over the next [param duration] of free flight. It follows
## the implicit midpoint rule, so the air never adds energy.
func flight_acceleration(duration: float) -> Vector3:
	var half: float = duration / 2.0
	var coasting: Vector3 = velocity + gravity * half
	var speed: float = coasting.length()
	if speed == 0.0:
		return gravity
	speed /= 1.0 + _drag * speed * half
	var drag: float = _drag * speed
	var turn: Vector3 = spin * (_lift * radius * speed / (speed + radius * spin.length()))
	var s: float = 1.0 + drag * half
	var b: Vector3 = turn * half
	var middle: Vector3 = (coasting * (s * s) + b.cross(coasting) * s + b * b.dot(coasting)) / (
			s * (s * s + b.length_squared()))
	return gravity - middle * drag + turn.cross(middle)


func fly(acceleration: Vector3, duration: float) -> void:
	position += (velocity + acceleration * (duration / 2.0)) * duration
	velocity += acceleration * duration
