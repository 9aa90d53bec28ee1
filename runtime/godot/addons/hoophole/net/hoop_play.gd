class_name HoopholeHoopPlay
extends RefCounted
## One hoop through a step: its motion, the spheres and capsules near it, its net and its scores.
##
## A step is [method begin_step] and [method gather], and if that returns true, [method advance] for each slice and
## then [method finish_step]. In a step the hoop travels from where it was to where the game has put it.

## A faster move is a teleport.
const _FASTEST: float = 100.0
## The game's bodies are looked for this far from the net, which is enough for 36 m/s at 60 Hz.
const _LOOKOUT: float = 0.6

## Null if it has none.
var net: HoopholeNet

var _hoop: HoopholeHoop
var _goal: Dictionary
var _delta: float
var _from: Transform3D
var _to: Transform3D
var _has_pose: bool = false
var _velocity: Vector3
var _spin: Vector3
var _own_bodies: Array[RID] = []
var _guests: Array[HoopholeGuest] = []
var _judges: Dictionary[int, HoopholeGoalJudge] = {} # By instance id, as are the logs of the game's own bodies.
var _logs: Dictionary[int, HoopholeContactLog] = {}
var _scorers: Array[Node3D] = []
var _net_moved: bool = false


func _init(hoop: HoopholeHoop) -> void:
	_hoop = hoop
	_goal = hoop.goal
	if not hoop.net_shape.is_empty():
		net = HoopholeNet.new(hoop, hoop.net_shape)


## Its next move has no velocity.
func forget_pose() -> void:
	_has_pose = false
	_judges.clear()


## The judges of the balls that are near it.
func judges_at_work() -> Array[HoopholeGoalJudge]:
	return _judges.values()


func begin_step(delta: float) -> void:
	_delta = delta
	var pose: Transform3D = _hoop.global_transform
	if _has_pose and pose.origin.distance_to(_to.origin) > _FASTEST * delta:
		forget_pose()
	_from = _to if _has_pose else pose
	_to = pose
	var velocity: Vector3 = (_to.origin - _from.origin) / delta
	var spin: Vector3 = Vector3.ZERO
	if _to.basis != _from.basis:
		var turn: Quaternion = (_to.basis * _from.basis.inverse()).get_rotation_quaternion()
		spin = Vector3(turn.x, turn.y, turn.z) * (2.0 * signf(turn.w) / delta)
	if net != null:
		net.set_gravity(Vector3.DOWN * _hoop.gravity * _to.basis)
		if _has_pose and not _hoop.carry_net:
			net.lag((velocity - _velocity) * _to.basis, (spin - _spin) * _to.basis)
	_has_pose = true
	_velocity = velocity
	_spin = spin
	_own_bodies.clear()
	for part: HoopholeHoopPart in _hoop.parts():
		part.begin_step(_from, velocity, spin)
		_own_bodies.append(part.get_rid())


## Finds what is near. Returns false if the hoop has nothing to do in this step.
func gather(balls: Array[HoopholeBallPlay], scout: HoopholeScout) -> bool:
	var ring: float = _goal.get("radius", 0.0)
	var region: AABB = AABB(Vector3(-ring, 0.0, -ring), Vector3(ring, 0.0, ring) * 2.0)
	region = _to * (region.merge(net.bounds) if net != null else region)
	var judges: Dictionary[int, HoopholeGoalJudge] = {}
	for play: HoopholeBallPlay in balls:
		var known: HoopholeGoalJudge = _judges.get(play.ball.get_instance_id())
		if region.grow(2.0 * play.reach + _velocity.length() * _delta + 0.1).has_point(play.mover.ball.position) or (
				known != null and known.is_undecided()):
			var guest: HoopholeGuest = HoopholeGuest.of_ball(play)
			guest.meets_net = play.ball.layer != _hoop.net_layer and (
					play.ball.collision_mask & _hoop.collision_layer != 0)
			_admit(guest, judges)
	for hit: Dictionary in scout.in_box(region.grow(_LOOKOUT), _own_bodies):
		var body: Node3D = hit["collider"]
		if body is HoopholeHoopPart or body is HoopholeBall or body == null:
			continue
		if body is RigidBody3D and body.get_instance_id() not in _logs:
			_logs[body.get_instance_id()] = HoopholeContactLog.new()
		var guest: HoopholeGuest = HoopholeGuest.of_shape(hit)
		if guest != null:
			var rid: RID = hit["rid"]
			guest.contacts = _logs.get_or_add(body.get_instance_id(), HoopholeContactLog.new())
			guest.meets_net = PhysicsServer3D.body_get_collision_mask(rid) & _hoop.collision_layer != 0
			_admit(guest, judges)
	_judges = judges
	return not _guests.is_empty() or not _logs.is_empty() or (net != null and not net.is_asleep())


## The balls have already been moved to [param time], which ends this slice.
func advance(time: float, duration: float) -> void:
	var frame: Transform3D = _to if _from == _to else _from.interpolate_with(_to, time / _delta)
	var pushers: Array[HoopholeNetPusher] = []
	for guest: HoopholeGuest in _guests:
		guest.fly(duration)
		if guest.meets_net and not _is_about_to_bounce(guest, frame):
			guest.enter(frame, _velocity + _spin.cross(guest.state.position - frame.origin), duration)
			pushers.append(guest.pusher)
	if net != null and net.advance(duration, _delta, pushers):
		_net_moved = true
	for guest: HoopholeGuest in _guests:
		guest.leave(frame, _hoop)
		# The engine may yet bounce one of the game's own, so those are judged only where it really put them.
		if guest.is_ball() and guest.judge != null and guest.judge.observe(
				guest.state.position * frame, guest.state.radius, duration):
			_scorers.append(guest.body)


## Appends the signals to emit.
func finish_step(signals: Array[Callable]) -> void:
	for guest: HoopholeGuest in _guests:
		guest.finish_step()
	_guests.clear()
	for scorer: Node3D in _scorers:
		signals.append(_hoop.announce_score.bind(scorer.get_instance_id()))
	_scorers.clear()
	_report_contacts(signals)
	if _net_moved:
		_net_moved = false
		net.measure()
		_hoop.draw_net()


## The engine has yet to bounce one of the game's own spheres off the rim, and the net must not stop it first.
func _is_about_to_bounce(guest: HoopholeGuest, frame: Transform3D) -> bool:
	if guest.is_ball() or guest.state.inverse_mass == 0.0:
		return false
	var centre: Vector3 = guest.state.position * frame
	return centre.y > 0.0 and _hoop.parts().any(func(part: HoopholeHoopPart) -> bool:
		return part.obstacle != null and part.obstacle.nearest(centre * part.transform).d < guest.state.radius)


func _admit(guest: HoopholeGuest, judges: Dictionary[int, HoopholeGoalJudge]) -> void:
	_guests.append(guest)
	if _goal.is_empty() or not guest.can_score():
		return
	var id: int = guest.body.get_instance_id()
	var now: Vector3 = guest.state.position * _from
	guest.judge = _judges.get(id)
	var furthest_move: float = 0.05 if guest.is_ball() else 0.3 + 2.0 * guest.state.velocity.length() * _delta
	if guest.judge == null or guest.judge.seen_at.distance_to(now) > furthest_move: # The game has teleported it.
		guest.judge = HoopholeGoalJudge.new(_goal, now)
	elif not guest.is_ball() and guest.judge.observe(now, guest.state.radius, _delta):
		_scorers.append(guest.body)
	judges[id] = guest.judge


## Those of the game's own bodies. A ball reports its own.
func _report_contacts(signals: Array[Callable]) -> void:
	if _logs.is_empty():
		return
	for part: HoopholeHoopPart in _hoop.parts():
		part.note_contacts(_logs)
	for id: int in _logs.keys():
		var begun: Array[HoopholeContactLog.Entry] = []
		_logs[id].finish_step(_delta, begun, [])
		for entry: HoopholeContactLog.Entry in begun:
			signals.append(_hoop.announce_contact.bind(id, entry))
		if _logs[id].is_empty():
			_logs.erase(id)
