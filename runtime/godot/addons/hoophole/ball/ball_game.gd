class_name HoopholeBallGame
extends RefCounted
## Steps the balls, nets and goals of one world together.

## Two balls may overlap by this much before their bounce is seen.
const _BALL_OVERLAP: float = 0.004

var _scout: HoopholeScout
var _moving: Array[HoopholeBallPlay] = []
var _grounds: Dictionary[HoopholeGround, HoopholeGroundObstacle] = {}
var _bodies: Dictionary[RID, HoopholeBodyObstacle] = {}
var _hidden_from: Dictionary[HoopholeBallPlay, Array] = {} # Every RID that a ball's queries can find.


func _init(space: RID) -> void:
	_scout = HoopholeScout.new(space)


## Appends the signals to emit.
func step(delta: float, world: HoopholeWorld, signals: Array[Callable]) -> void:
	var hoops: Array[HoopholeHoopPlay] = []
	for hoop: HoopholeHoop in world.hoops:
		if hoop.can_process():
			hoop.play.begin_step(delta)
			hoops.append(hoop.play)
	_gather(delta, world)
	var busy_hoops: Array[HoopholeHoopPlay] = []
	for hoop: HoopholeHoopPlay in hoops:
		if hoop.gather(_moving, _scout):
			busy_hoops.append(hoop)
	if not _moving.is_empty() or not busy_hoops.is_empty():
		_advance(delta, busy_hoops)
	for hoop: HoopholeHoopPlay in busy_hoops:
		hoop.finish_step(signals)
	for play: HoopholeBallPlay in _moving:
		play.write(delta)
		_report(play, delta, signals)
		if play.is_lost(world):
			signals.append(play.ball.leave_world)
	for body: HoopholeBodyObstacle in _bodies.values():
		body.finish_step()
	_moving.clear()
	_grounds.clear()
	_bodies.clear()
	_hidden_from.clear()


func _gather(delta: float, world: HoopholeWorld) -> void:
	var neighbours_of: Dictionary[HoopholeBallPlay, Dictionary] = {}
	for ball: HoopholeBall in world.balls:
		ball.play.read(delta, world)
	for ball: HoopholeBall in world.balls:
		var all_near: Array[RID] = []
		var neighbours: Dictionary[RID, Node3D] = ball.play.find_neighbours(_scout, all_near)
		if ball.play.moving:
			_moving.append(ball.play)
			neighbours_of[ball.play] = neighbours
			_hidden_from[ball.play] = all_near
	for play: HoopholeBallPlay in _moving:
		play.mover.begin_step()
		_watch_ground(play, world)
		var neighbours: Dictionary[RID, Node3D] = neighbours_of[play]
		for rid: RID in neighbours:
			_watch(play, rid, neighbours[rid])


func _watch_ground(play: HoopholeBallPlay, world: HoopholeWorld) -> void:
	var centre: Vector3 = play.mover.ball.position
	if _grounds.is_empty():
		_list_grounds(world)
	for ground: HoopholeGround in _grounds:
		if ground.collision_layer & play.ball.collision_mask != 0 and (
				absf(_grounds[ground].height_of(centre)) < 2.0 * play.reach):
			play.mover.obstacles.append(_grounds[ground])
	for hole: HoopholeHole in world.holes:
		if hole.is_open() and hole.depth_of(centre) > -2.0 * play.reach and (
				hole.distance_from_axis(centre) < hole.radius + 2.0 * play.reach):
			play.mover.obstacles.append(HoopholeWellObstacle.new(hole, world.holes))


func _list_grounds(world: HoopholeWorld) -> void:
	for ground: HoopholeGround in world.grounds:
		_grounds[ground] = HoopholeGroundObstacle.new(ground, world.holes)
	for ground: HoopholeGroundObstacle in _grounds.values():
		for other: HoopholeGroundObstacle in _grounds.values():
			if other.half_size.x * other.half_size.y < ground.half_size.x * ground.half_size.y and (
					absf(ground.height_of(other.frame.origin)) < 1e-4):
				ground.covers.append(other)


func _watch(play: HoopholeBallPlay, rid: RID, node: Node3D) -> void:
	if node is HoopholeGround or node is HoopholeHole:
		return
	var part: HoopholeHoopPart = node as HoopholeHoopPart
	if part != null and part.obstacle != null:
		play.mover.obstacles.append(part.obstacle)
		return
	var wall: HoopholeWall = node as HoopholeWall
	var exact_wall: HoopholeShapeObstacle = wall.obstacle() if wall != null else null
	if exact_wall != null:
		play.mover.obstacles.append(exact_wall)
		return
	var other: HoopholeBall = node as HoopholeBall
	if other != null and other.play.moving:
		if play not in other.play.near_balls:
			play.near_balls.append(other.play)
		return
	if rid not in _bodies:
		_bodies[rid] = HoopholeBodyObstacle.new(node, rid, _scout)
		if part != null:
			part.describe_in(_bodies[rid])
		elif wall != null:
			wall.describe_in(_bodies[rid])
	play.mover.obstacles.append(_bodies[rid])
	# A query for this body must leave out whatever any ball that shares it can find.
	for near: RID in _hidden_from[play]:
		if near != rid and near not in _bodies[rid].others:
			_bodies[rid].others.append(near)


func _advance(delta: float, hoops: Array[HoopholeHoopPlay]) -> void:
	var slices: int = ceili(delta / HoopholeBallMover.LONGEST_SLICE - 1e-6)
	var duration: float = delta / slices
	for slice: int in slices:
		var parts: int = _parts_for_pairs(duration)
		for part: int in parts:
			for play: HoopholeBallPlay in _moving:
				play.mover.advance((slice + float(part) / parts) * duration, duration / parts)
			for play: HoopholeBallPlay in _moving:
				for other: HoopholeBallPlay in play.near_balls:
					_collide(play, other)
		for hoop: HoopholeHoopPlay in hoops:
			hoop.advance((slice + 1) * duration, duration)


## Into how many parts a slice must be cut, so that no two balls overlap deeply before they bounce.
func _parts_for_pairs(duration: float) -> int:
	var parts: int = 1
	for play: HoopholeBallPlay in _moving:
		for other: HoopholeBallPlay in play.near_balls:
			var a: HoopholeBallState = play.mover.ball
			var b: HoopholeBallState = other.mover.ball
			var travel: float = a.velocity.distance_to(b.velocity) * duration
			if a.position.distance_to(b.position) - a.radius - b.radius < travel:
				parts = maxi(parts, ceili(travel / _BALL_OVERLAP))
	return mini(parts, 32)


func _collide(first: HoopholeBallPlay, second: HoopholeBallPlay) -> void:
	var a: HoopholeBallState = first.mover.ball
	var b: HoopholeBallState = second.mover.ball
	var overlap: float = a.radius + b.radius - a.position.distance_to(b.position)
	if overlap < 0.0:
		return
	var parting: Vector3 = a.position - b.position
	if parting.x == 0.0 and parting.z == 0.0 and overlap > minf(a.radius, b.radius) / 4.0:
		# Balls that were spawned at one point would otherwise stand in a column for ever.
		parting += Vector3(overlap, 0.0, 0.0).rotated(Vector3.UP, first.ball.get_index() + second.ball.get_index())
	var normal: Vector3 = parting.normalized()
	var share: float = a.inverse_mass / (a.inverse_mass + b.inverse_mass)
	first.mover.shove(normal * (overlap * share))
	second.mover.shove(normal * (overlap * (share - 1.0)))

	var other: HoopholeObstacle = HoopholeObstacle.new()
	other.restitution = b.restitution
	other.friction = b.friction
	other.origin = b.position
	other.velocity = b.velocity
	other.spin = b.spin
	other.inverse_mass = b.inverse_mass
	other.inverse_inertia = Basis.IDENTITY * b.inverse_inertia
	var contact: HoopholeContact = HoopholeContact.new(other, a.radius, normal)
	contact.bind(a, 0.0)
	if contact.approach_speed() > 0.0:
		contact.bounce()
		b.velocity = other.velocity
		b.spin = other.spin
	first.contacts.note(second.ball, &"body", contact.point, contact.impulse())
	second.contacts.note(first.ball, &"body", contact.point, -contact.impulse())


func _report(play: HoopholeBallPlay, delta: float, signals: Array[Callable]) -> void:
	play.note_touches()
	var begun: Array[HoopholeContactLog.Entry] = []
	var ended: Array[HoopholeContactLog.Entry] = []
	play.contacts.finish_step(delta, begun, ended)
	for entry: HoopholeContactLog.Entry in begun:
		signals.append(play.ball.announce_contact.bind(entry))
	for entry: HoopholeContactLog.Entry in ended:
		signals.append(play.ball.announce_parting.bind(entry))
