class_name HoopholeAim
extends RefCounted
## Finds the throw that passes through a point, allowing for drag and lift.

const _TOLERANCE: float = 0.001
const _MOST_TRIES: int = 24
const _SLICE: float = 1.0 / 120.0
const _LONGEST_FLIGHT: float = 30.0


## The velocity at [param angle] above the horizontal that takes [param ball] from its position through [param target],
## with its gravity and spin. It is zero when there is none.
static func velocity_through(ball: HoopholeBallState, target: Vector3, angle: float) -> Vector3:
	var start: Vector3 = ball.position
	var level: Vector3 = (target - start).slide(Vector3.UP)
	var distance: float = level.length()
	var heading: Vector3 = level.normalized()
	var sight: Vector3 = heading
	# In a vacuum the ball falls this far short of its line of departure, and the fall is in proportion to 1 / speed².
	var wanted_fall: float = distance * tan(angle) - (target.y - start.y)
	if distance < _TOLERANCE or wanted_fall <= 0.0 or ball.gravity.y >= 0.0:
		return Vector3.ZERO
	var speed: float = distance / cos(angle) * sqrt(-ball.gravity.y / (2.0 * wanted_fall))
	for attempt: int in _MOST_TRIES:
		var velocity: Vector3 = (sight * cos(angle) + Vector3.UP * sin(angle)) * speed
		ball.position = Vector3.ZERO # Flying from the origin keeps single precision exact enough.
		ball.velocity = velocity
		var miss: Vector3 = _crossing(ball, heading, distance) - (target - start)
		if miss.length() < _TOLERANCE:
			return velocity
		sight = (sight * distance - miss.slide(Vector3.UP).slide(heading)).normalized()
		speed *= clampf(pow(maxf(wanted_fall - miss.y, 1e-6) / wanted_fall, 0.42), 0.7, 1.4)
	return Vector3.ZERO


## Where it has gone [param distance] along [param heading], or else where it ends.
static func _crossing(ball: HoopholeBallState, heading: Vector3, distance: float) -> Vector3:
	for slice: int in int(_LONGEST_FLIGHT / _SLICE):
		var before: Vector3 = ball.position
		ball.fly(ball.flight_acceleration(_SLICE), _SLICE)
		if ball.position.dot(heading) >= distance:
			return before.lerp(ball.position, (distance - before.dot(heading)) / (ball.position - before).dot(heading))
	return ball.position
