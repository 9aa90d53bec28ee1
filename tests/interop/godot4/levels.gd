extends "trial.gd"


func named(node_name):
	return level.find_child(node_name)


func state_of(rules):
	return {"outcome": ["playing", "won", "lost"][rules.outcome], "time": rules.time, "shareEaten": rules.share_eaten, "scores": rules.scores}


# Plays `job.frames`, and steers the hole You along `job.tour` if there is one. It reports the events, the rules' signals and
# state, and in each frame the place of each of `job.follow`.
func play():
	open(job.level)
	var report = {"scores": [], "contacts": [], "signals": [], "paths": {}, "radii": []}
	var first = Engine.get_physics_frames()
	for hoop in level.find_children("*", "HoopholeHoop"):
		hoop.scored.connect(func(ball): report.scores.append([ball.name, hoop.name, (Engine.get_physics_frames() - first) / 60.0]))
	for ball in level.find_children("*", "HoopholeBall"):
		ball.contact.connect(func(other, role, _point, _impulse): report.contacts.append([ball.name, other.name, role]))
	var rules = level.get_node_or_null("LevelRules")
	if rules != null:
		rules.won.connect(func(): report.signals.append("won"))
		rules.lost.connect(func(): report.signals.append("lost"))
	var followed = job.get("follow", []).map(named)
	await frames(1)
	for leg in job.get("tour", [[null, job.get("frames")]]):
		if leg[0] != null:
			named("You").steer(level.basis * vector(leg[0]))
		for frame in int(leg[1]):
			await frames(1)
			for node in followed:
				var place = place_of(node) if node is RigidBody3D else level.to_local(node.global_position)
				report.paths.get_or_add(node.name, []).append(list_of(place))
				if node.name == "You":
					report.radii.append(node.radius)
	if rules != null:
		report.level = state_of(rules)
	return report


# Four balls of the rack are disturbed while they wait, and a box falls through the fifth.
func disturb_rack():
	open(job.level)
	var balls = level.find_children("Ball*", "HoopholeBall")
	await frames(10)
	level.position.x += 3
	await frames(2)
	var report = {"waitedAfterMove": balls.map(func(ball): return ball.is_waiting())}
	var starts = balls.map(place_of)
	balls[0].launch(Vector3.ZERO)
	balls[1].global_position += Vector3.UP
	balls[2].linear_velocity = Vector3.UP
	balls[3].apply_central_impulse(Vector3.UP)
	var crate = add_body(box(Vector3.ONE * 0.3), starts[4] + Vector3.UP * 0.5)
	await frames(45)
	report.crateDrop = starts[4].y - place_of(crate).y
	report.waiting = balls.map(func(ball): return ball.is_waiting())
	await frames(330)
	report.moves = range(5).map(func(index): return list_of(place_of(balls[index]) - starts[index]))
	return report


# The game takes the kiosk away and adds a copy of a crate, before the hole eats the ring.
func change_props():
	open(job.level)
	await frames(2)
	named("Kiosk").free()
	var copy = named("Crate").duplicate()
	copy.position.x -= 15
	named("Crate").add_sibling(copy)
	named("You").steer(level.basis * Vector3.FORWARD)
	await frames(200)
	return state_of(level.get_node("LevelRules"))


# After a second, the game adds rules of its own, and steers the hole through the ring.
func add_rules():
	open(job.level)
	await frames(60)
	var rules = HoopholeLevelRules.new()
	rules.goal_share = 0.6
	rules.share_by_count = true
	level.add_child(rules)
	var signals = []
	rules.won.connect(func(): signals.append("won"))
	named("You").steer(level.basis * Vector3.FORWARD)
	await frames(200)
	return {"signals": signals, "level": state_of(rules)}


# A wall's collider is made wider and lower before play, as in the editor. Returns where a ball rests on its new part.
func edited_wall():
	level = load("res://%s.glb" % job.level).instantiate()
	var collider = named("Shelf").get_node("Shape1")
	collider.shape = box(Vector3(6, 0.2, 2))
	collider.position.y -= 1
	root.add_child(level)
	named("Ball").restitution = 0
	throw(named("Ball"), named("Shelf").position + Vector3(2.5, 0, 0), Vector3.ZERO)
	await frames(60)
	return named("Ball").position.y


func scaled():
	placement = placement.scaled(Vector3.ONE * 2)
	open(job.level)
	await frames(2)
	return true


# The frames in which a ball is seen to wait, when its delay is changed to `job.delay` after ten of them. It may
# then be disabled for a while.
func change_delay():
	open(job.level)
	var ball = named("Shot")
	var waited = 0
	await frames(2)
	while ball.is_waiting() and waited < 200:
		waited += 1
		if waited == 10:
			ball.launch_delay = job.delay
		if waited == 12 and job.isDisabled:
			ball.process_mode = Node.PROCESS_MODE_DISABLED
			await frames(30)
			ball.process_mode = Node.PROCESS_MODE_INHERIT
		await physics_frame
	return [waited, ball.linear_velocity.length()]
