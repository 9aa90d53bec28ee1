extends "trial.gd"


# The exported ball's position in each frame, with nothing set.
func follow():
	open(job.level)
	var path = []
	await physics_frame
	for frame in job.frames:
		await physics_frame
		path.append(list_of(level.get_node("Ball").position))
	return path


# For each throw, whether it scored and what of the hoop it touched first.
func shoot():
	open(job.level)
	var ball = level.get_node("Ball")
	var hoop = level.get_node("Hoop")
	var start = ball.position
	var seen = {}
	hoop.scored.connect(func(_ball): seen.scores += 1)
	hoop.contact.connect(func(_body, role, _point, _impulse): if role != "net" and seen.scores == 0: seen.roles.append(role))
	ball.contact.connect(func(_other, role, _point, _impulse): if role == "surface": seen.landings += 1)
	var results = []
	for velocity in job.velocities:
		await physics_frame
		seen.merge({"scores": 0, "roles": [], "landings": 0}, true)
		throw(ball, start, vector(velocity), vector(job.spin))
		for frame in 600:
			await physics_frame
			var peak = ball.position.y + pow(ball.linear_velocity.y, 2) / (2 * 9.81)
			if seen.scores > 0 or (seen.landings > 0 and peak < hoop.position.y - 0.2):
				break
		results.append(seen.duplicate())
	return results


# For each kind of obstacle, how many of 20 balls at 5 to 100 m/s came back from it.
func hurl():
	open(job.level)
	var ball = level.get_node("Ball")
	var hoop = level.get_node("Hoop")
	add_body(box(Vector3(0.01, 4, 4)), Vector3(20, 3, 0), StaticBody3D.new())
	var aims = {
		"backboard": [hoop.transform * Vector3(0.5, 0.5, -0.3), hoop.basis * Vector3.FORWARD],
		"rim": [hoop.transform * Vector3(0, 0, 0.23), Vector3.DOWN],
		"surface": [Vector3(10, 0, 10), Vector3.DOWN],
		"body": [Vector3(20, 3, 0), Vector3.RIGHT],
	}
	var roles = []
	ball.contact.connect(func(_other, role, _point, _impulse): roles.append(String(role)))
	var returned = {}
	for role in aims:
		returned[role] = 0
		for speed in range(5, 105, 5):
			await frames(8)
			roles.clear()
			throw(ball, aims[role][0] - aims[role][1] * randf_range(0.3, 0.8), aims[role][1] * speed)
			await frames(12)
			if roles.slice(0, 1) == [role] and (ball.position - aims[role][0]).dot(aims[role][1]) < 0:
				returned[role] += 1
			throw(ball, Vector3(0, 50, 0), Vector3.ZERO)
	return returned


func float_ball(at, velocity):
	var ball = level.get_node("Ball").spawn(level.to_global(at))
	ball.gravity_scale = 0
	ball.air_density = 0
	ball.launch(level.basis * velocity)
	return ball


func spawn_and_aim():
	open(job.level)
	var hoop = level.get_node("Hoop")
	var report = {"misses": [], "scores": 0}
	hoop.scored.connect(func(_ball): report.scores += 1)
	for index in 8:
		var ball = level.get_node("Ball").spawn(hoop.to_global(Vector3(index - 3.5, -1, 2 + index)))
		ball.throw_at(hoop.global_position, 52 + index)
		var miss = INF
		for frame in 150:
			var before = ball.global_position
			await physics_frame
			miss = min(miss, Geometry3D.get_closest_point_to_segment(hoop.global_position, before, ball.global_position).distance_to(hoop.global_position))
		report.misses.append(miss)
	report.impossible = level.get_node("Ball").throw_at(hoop.global_position, 1)
	var pair = [float_ball(Vector3(0, 20, 0), Vector3.RIGHT * 10), float_ball(Vector3(2, 20, 0), Vector3.ZERO)]
	await frames(30)
	report.afterCollision = pair.map(func(ball): return ball.linear_velocity.dot(level.basis.x)) + [0]
	return report


func among_own_bodies():
	open(job.level)
	var report = {"hop": 0.0, "enteredArea": false, "enteredBody": false}
	var ball = level.get_node("Ball")
	var tiles = PlaneMesh.new()
	tiles.size = Vector2(20, 20)
	tiles.subdivide_width = 40
	tiles.subdivide_depth = 40
	var own_floor = add_body(tiles.create_trimesh_shape(), Vector3(10, 2, 10), StaticBody3D.new())
	add_body(sphere(0.5), Vector3(12, 2, 10.6), Area3D.new()).body_entered.connect(func(body): if body == ball: report.enteredArea = true)
	throw(ball, Vector3(10, 2.12, 10), Vector3.ZERO)
	await frames(60)
	report.slept = ball.sleeping
	ball.apply_central_impulse(level.basis * Vector3(1, 0, 0.3).normalized() * 3)
	await physics_frame
	report.kickedSpeed = ball.linear_velocity.length()
	for frame in 90:
		await physics_frame
		report.hop = max(report.hop, abs(ball.position.y - 2.12))
	report.rolled = ball.position.x - 10
	throw(ball, ball.position, Vector3.ZERO)
	await frames(60)
	own_floor.free()
	await frames(600)
	report.heightAfterFloorWent = ball.position.y
	ball.radius = 0.3
	ball.launch(Vector3.ZERO)
	await frames(30)
	report.grownHeight = ball.position.y

	ball.radius = 0.12
	var crate = add_body(box(Vector3.ONE * 0.5), Vector3(2, 20, 0))
	crate.gravity_scale = 0
	crate.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	var thrown = float_ball(Vector3(0, 20, 0), Vector3.RIGHT * 10)
	thrown.contact_monitor = true
	thrown.body_entered.connect(func(body): report.enteredBody = body == crate)
	await frames(30)
	report.boxSpeed = crate.linear_velocity.dot(level.basis.x)
	report.momentum = report.boxSpeed * crate.mass + thrown.linear_velocity.dot(level.basis.x) * thrown.mass
	var ghost = float_ball(Vector3(0, 30, 0), Vector3.RIGHT * 10)
	ghost.add_collision_exception_with(add_body(box(Vector3.ONE), Vector3(2, 30, 0), CharacterBody3D.new()))
	await frames(30)
	report.passedException = ghost.position.x > 4
	return report


# The heights of balls that were all spawned at one point.
func crowd():
	open(job.level)
	var balls = range(15).map(func(_index): return level.get_node("Ball").spawn(level.to_global(Vector3(3, 0.3, 3))))
	await frames(120)
	return balls.map(func(ball): return ball.position.y)
