class_name HoopholeBallMover
extends RefCounted
## Moves one ball through the air and against obstacles, as the preview does. The ball is swept along its parabola by
## conservative advancement, so it never tunnels, and it bounces at the exact time of impact.

## The longest stretch of flight that is taken as one parabola.
const LONGEST_SLICE: float = 1.0 / 240.0
const _SLOWEST_BOUNCE: float = 0.1
const _FASTEST_RESTING: float = 0.002
## Looking this much further lets the next slices skip the look.
const _LOOK_AHEAD: float = 0.1
const _MOST_MOVES: int = 60
const _MOST_SWEEP_STEPS: int = 40
const _MOST_ROUNDS: int = 8

var ball: HoopholeBallState = HoopholeBallState.new()
var obstacles: Array[HoopholeObstacle] = []
## The contacts that have acted since [method begin_step], and the impulse that the ball had from each.
var touches: Array[HoopholeContact] = []
var touch_impulses: PackedVector3Array = []

var _impact_gap: float # A sweep stops this near a surface.
var _resting_gap: float # A slow ball this near a surface rests on it.
var _shoved: Vector3 # Since its last move.
var _looked_from: Vector3
var _looked_at: float
var _clearance: float # No surface was nearer than this at that look.
var _contacts: Array[HoopholeContact] = []
var _supports: Array[HoopholeContact] = []


## Call it once [member ball] is filled in, and then list the [member obstacles].
func begin_step() -> void:
	obstacles.clear()
	touches.clear()
	touch_impulses.clear()
	_clearance = 0.0
	_impact_gap = 5e-5 + 3e-7 * ball.position.length() # Vectors have single precision.
	_resting_gap = 5.0 * _impact_gap


## Flies from [param time], counted from the start of the step, for at most [constant LONGEST_SLICE].
func advance(time: float, duration: float) -> void:
	_shoved = Vector3.ZERO
	var end: float = time + duration
	for move: int in _MOST_MOVES:
		var left: float = end - time
		if left < 1e-9:
			return
		var acceleration: Vector3 = ball.flight_acceleration(left)
		var fastest_obstacle: float = 0.0
		for obstacle: HoopholeObstacle in obstacles:
			fastest_obstacle = maxf(fastest_obstacle, obstacle.velocity.length())
		var travel: float = (ball.velocity.length() + fastest_obstacle + acceleration.length() * left) * left
		var closed: float = ball.position.distance_to(_looked_from) + fastest_obstacle * (time - _looked_at)
		if obstacles.is_empty() or closed + travel + _resting_gap < _clearance:
			ball.fly(acceleration, left)
			return
		_leave_overlaps(travel + _LOOK_AHEAD, time)
		_bounce()
		time += _move_among_contacts(time, left)


## Pushes the ball aside, but between two moves only so far that its centre stays on its own side of every obstacle.
func shove(by: Vector3) -> void:
	var total: Vector3 = (_shoved + by).limit_length(ball.radius / 2.0)
	ball.position += total - _shoved
	_shoved = total


## Keeps the contacts that touch, nearest first.
func _find_contacts(reach: float, time: float) -> void:
	var found: Array[HoopholeContact] = []
	for obstacle: HoopholeObstacle in obstacles:
		obstacle.probe(ball.position, ball.radius, ball.radius + reach, time, found)
	_looked_from = ball.position
	_looked_at = time
	_clearance = reach
	_contacts.clear()
	if found.size() > 1:
		found.sort_custom(func(a: HoopholeContact, b: HoopholeContact) -> bool: return a.distance < b.distance)
	for contact: HoopholeContact in found:
		_clearance = minf(_clearance, contact.distance - ball.radius)
		if contact.distance - ball.radius >= _resting_gap:
			return
		contact.bind(ball, time)
		if not _is_hidden(contact.point, _contacts):
			_contacts.append(contact)


func _is_hidden(point: Vector3, behind: Array[HoopholeContact]) -> bool:
	for contact: HoopholeContact in behind:
		if contact.hides(point):
			return true
	return false


func _leave_overlaps(reach: float, time: float) -> void:
	var start: Vector3 = ball.position
	_find_contacts(reach, time)
	for attempt: int in _MOST_ROUNDS:
		var deepest: int = _contacts.find_custom(_is_firm_overlap)
		if deepest < 0:
			break
		ball.position -= _contacts[deepest].normal * _contacts[deepest].gap
		_find_contacts(reach, time)
	# A ball that rolls round a curve is put back on it again and again, and pays for any lift with speed.
	var lift: float = -2.0 * ball.gravity.dot(ball.position - start)
	if lift > 0.0 and not ball.velocity.is_zero_approx():
		ball.velocity *= sqrt(maxf(0.0, 1.0 - lift / ball.velocity.length_squared()))


func _is_firm_overlap(contact: HoopholeContact) -> bool:
	return contact.gap < -_impact_gap and not contact.obstacle.gives_way()


func _is_impact(contact: HoopholeContact) -> bool:
	return contact.gap <= 2.0 * _impact_gap and contact.approach_speed() > _SLOWEST_BOUNCE


func _bounce() -> void:
	for attempt: int in _MOST_ROUNDS:
		var hit: int = _contacts.find_custom(_is_impact)
		if hit < 0:
			return
		_contacts[hit].bounce()
		_note(_contacts[hit], 1.0)


func _note(contact: HoopholeContact, share: float) -> void:
	touches.append(contact)
	touch_impulses.append(contact.impulse() * share)


## Moves up to the next impact, and returns the time used.
func _move_among_contacts(time: float, duration: float) -> float:
	duration = _find_supports(duration)
	_press_supports() # This ends any slow approach at once.
	for support: HoopholeContact in _supports:
		_note(support, 1.0)

	var velocity: Vector3 = ball.velocity
	var spin: Vector3 = ball.spin
	var acceleration: Vector3 = ball.flight_acceleration(duration)
	if not _supports.is_empty():
		ball.velocity += acceleration * duration
		_press_supports()
		for support: HoopholeContact in _supports:
			support.resist_rolling()
		acceleration = (ball.velocity - velocity) / duration
		ball.velocity = velocity

	var used: float = _sweep(acceleration, time, duration)
	ball.fly(acceleration, used)
	ball.spin = spin.lerp(ball.spin, used / duration)
	for support: HoopholeContact in _supports:
		_note(support, used / duration)
	return used


## Finds the resting contacts, and returns for how long their surfaces can be treated as planes.
func _find_supports(duration: float) -> float:
	_supports.clear()
	var flat_for: float = INF
	for contact: HoopholeContact in _contacts:
		var approach: float = contact.approach_speed()
		if contact.gap < -_resting_gap or (approach <= _SLOWEST_BOUNCE and approach > -_FASTEST_RESTING):
			_supports.append(contact)
			flat_for = minf(flat_for, ball.radius * (0.1 if contact.concavity > 0.0 else 0.5))
	return minf(duration, maxf(2.0 * LONGEST_SLICE / _MOST_MOVES, flat_for / maxf(ball.velocity.length(), 1e-9)))


func _press_supports() -> void:
	var rounds: int = 1 if _supports.size() == 1 else _MOST_ROUNDS
	for support: HoopholeContact in _supports:
		support.forget_load()
		if rounds > 1 and support.obstacle.gives_way(): # A heavy body on a light ball passes its weight on slowly.
			rounds = 4 * _MOST_ROUNDS
	for attempt: int in rounds:
		for support: HoopholeContact in _supports:
			support.press()


## The time until the ball first meets an obstacle that does not carry it, or [param duration].
func _sweep(acceleration: Vector3, time: float, duration: float) -> float:
	var first: float = duration
	var found: Array[HoopholeContact] = []
	for obstacle: HoopholeObstacle in obstacles:
		if _carries(obstacle):
			continue
		var velocity: Vector3 = ball.velocity - obstacle.velocity
		var top_speed: float = maxf(velocity.length(), (velocity + acceleration * first).length()) + 1e-9
		var elapsed: float = 0.0
		for attempt: int in _MOST_SWEEP_STEPS:
			var centre: Vector3 = ball.position + (ball.velocity + acceleration * (elapsed / 2.0)) * elapsed
			var closing: Vector3 = velocity + acceleration * elapsed
			found.clear()
			obstacle.probe(centre, ball.radius, ball.radius + top_speed * (first - elapsed), time + elapsed, found)
			var safe: float = INF
			for surface: HoopholeContact in found:
				if _is_hidden(centre - surface.normal * surface.distance, _supports):
					continue
				var gap: float = surface.distance - ball.radius
				if gap > _impact_gap or closing.dot(surface.normal) >= 0.0:
					safe = minf(safe, _safe_time(maxf(gap, 0.0), surface, closing, acceleration, top_speed))
				elif elapsed > 0.0: # Contacts at the start have had their impulses already.
					safe = 0.0
			elapsed += safe
			if safe == 0.0 or elapsed >= first:
				break
		first = minf(first, elapsed)
	return first


func _carries(obstacle: HoopholeObstacle) -> bool:
	for support: HoopholeContact in _supports:
		if support.obstacle == obstacle:
			return true
	return false


## A time within which the gap cannot close: the later of two bounds, by speed alone and by the gap's curvature.
func _safe_time(gap: float, surface: HoopholeContact, velocity: Vector3, acceleration: Vector3,
		top_speed: float) -> float:
	var parting: float = velocity.dot(surface.normal)
	var bend: float = maxf(0.0, -acceleration.dot(surface.normal)) + surface.concavity * top_speed * top_speed
	if parting >= 0.0 and bend == 0.0:
		return INF
	var root: float = sqrt(parting * parting + 2.0 * bend * gap)
	return maxf(2.0 * gap / (root - parting) if parting < 0.0 else (root + parting) / bend, gap / top_speed)
