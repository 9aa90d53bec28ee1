extends "trial.gd"


func on_circle(angle, radius = 1.0):
	return Vector3(cos(angle), 0, sin(angle)) * radius


# The game moves the hole in a straight line, by setting its position.
func slide(hole, to, speed):
	while hole.position.distance_to(to) > 1e-4:
		hole.position = hole.position.move_toward(to, speed / 60.0)
		await physics_frame


func eaten_by(hole):
	var eaten = []
	hole.consumed.connect(func(body): eaten.append(body.get_instance_id()))
	return eaten


# Twenty times, the hole passes one of the game's own boxes at `job.aside` from its centre, at 1 to 4 m/s.
func pass_boxes():
	open(job.level)
	var hole = level.get_node("Hole")
	var eaten = eaten_by(hole)
	var results = []
	for trial in 20:
		var size = vector(job.size)
		var spot = on_circle(randf() * TAU, 10)
		var heading = on_circle(randf() * TAU)
		var track = spot + heading.cross(Vector3.UP) * job.aside
		hole.position = track - heading * 4
		await frames(2)
		var body = add_body(box(size), spot + Vector3.UP * size.y / 2)
		body.rotation.y = randf() * TAU
		var id = body.get_instance_id()
		await frames(45 if trial % 2 == 0 else 5) # Half of them are asleep.
		var start = body.position
		var speed = 1 + 3 * trial / 19.0
		if job.get("stop", false):
			await slide(hole, track, speed)
			await frames(90)
		await slide(hole, track + heading * 4, speed)
		await frames(90)
		results.append({"eaten": eaten.count(id), "moved": (body.position - start).slide(Vector3.UP).length() if is_instance_valid(body) else null})
		if is_instance_valid(body):
			body.free()
	return results


# Forty balls fall from 1 to 3 m, at `job.outside` from the edge. Returns how many the hole consumed.
func drop_balls():
	open(job.level)
	var hole = level.get_node("Hole")
	var template = level.get_node("Ball")
	var eaten = eaten_by(hole)
	var lowest = INF
	for batch in 4:
		var balls = []
		for index in 10:
			var at = hole.position + on_circle((index + randf() * 0.4) * TAU / 10, hole.radius + job.outside) + Vector3.UP * randf_range(1, 3)
			balls.append(add_body(sphere(0.12), at) if job.own else template.spawn(level.to_global(at)))
			if job.own and index % 2 == 0:
				balls[-1].physics_material_override = PhysicsMaterial.new()
				balls[-1].physics_material_override.bounce = 0.88
		await frames(300)
		for ball in balls:
			if is_instance_valid(ball):
				lowest = min(lowest, ball.position.y)
				ball.free()
	return {"eaten": eaten.size(), "lowest": lowest if lowest != INF else null}


# Plays a level as it was exported, and reports each hole and the events.
func watch():
	open(job.level)
	var holes = level.get_children().filter(func(node): return node.has_signal("consumed"))
	var props = level.find_children("*", "RigidBody3D", true, false)
	var report = {"events": [], "holes": {}, "frame": 0}
	var note = func(type, object, other): report.events.append({"time": report.frame / 60.0, "type": type, "object": object.name, "other": other.name})
	for hole in holes:
		hole.consumed.connect(func(body): note.call("consumed", body, hole))
		hole.defeated.connect(func(by): note.call("defeated", hole, by))
		hole.respawned.connect(func(): note.call("respawned", hole, hole))
	for prop in props:
		prop.lost.connect(func(): note.call("lost", prop, prop))
	await physics_frame
	for frame in job.seconds * 60:
		report.frame += 1
		await physics_frame
	for hole in holes:
		report.holes[hole.name] = {"position": list_of(hole.position), "radius": hole.radius, "open": hole.is_open(), "count": hole.consumed_count}
	return report


# Whether the ground carries a box where each hole was exported, once the holes have gone.
func leave_spawns():
	open(job.level)
	var boxes = []
	for hole in level.get_children().filter(func(node): return node.has_signal("consumed")):
		boxes.append(add_body(box(Vector3.ONE * 0.3), hole.position + Vector3.UP * 0.5))
		hole.teleport(hole.global_position + level.basis.x * 15)
	await frames(90)
	return boxes.map(func(body): return body.position.y)


# A plank that neither hole could swallow lies along two that overlap. Then a pooled box is eaten twice.
func overlap_and_pool():
	open(job.level)
	var hole = level.get_node("Hole")
	var twin = hole.duplicate()
	twin.position += Vector3.RIGHT * 1.3
	level.add_child(twin)
	var report = {"eaten": 0, "pooled": 0}
	for each in [hole, twin]:
		each.consumed.connect(func(_body): report.eaten += 1)
	var plank = add_body(box(Vector3(2.6, 0.2, 0.4)), hole.position + Vector3(0.65, 0.11, 0))
	await frames(45)
	report.tilt = plank.basis.y.angle_to(Vector3.UP)
	await frames(45)
	twin.free()
	var crate = add_body(box(Vector3.ONE * 0.5), hole.position + Vector3.UP)
	hole.free_consumed = false
	hole.consumed.connect(func(body):
		report.pooled += 1
		throw(body, hole.position + Vector3(0 if report.pooled == 1 else 5, 1, 0), Vector3.ZERO))
	await frames(240)
	report.crateHeight = crate.position.y
	report.mask = PhysicsServer3D.body_get_collision_mask(crate.get_rid())
	report.exceptions = crate.get_collision_exceptions().size()
	return report


# A box and a ball lie over a disabled hole, in a disabled copy of the level. Then the hole plays, through a frozen time.
func disable_and_freeze():
	open(job.level)
	var hole = level.get_node("Hole")
	var spare = level.duplicate()
	spare.process_mode = Node.PROCESS_MODE_DISABLED
	root.add_child(spare)
	var eaten = eaten_by(hole)
	hole.process_mode = Node.PROCESS_MODE_DISABLED
	add_body(box(Vector3.ONE * 0.3), hole.position + Vector3(0.4, 0.3, 0)).can_sleep = false
	var ball = level.get_node("Ball")
	throw(ball, hole.position + Vector3(-0.4, 0.13, 0), Vector3.ZERO)
	await frames(90)
	var report = {"height": ball.position.y, "eatenWhileDisabled": eaten.size()}
	hole.process_mode = Node.PROCESS_MODE_INHERIT
	hole.control = 2
	var spawn = hole.position
	await frames(2)
	Engine.time_scale = 0
	await frames(3)
	Engine.time_scale = 1
	await frames(120)
	return report.merged({"eaten": eaten.size(), "stayed": hole.position.is_equal_approx(spawn)})


# The holes that each well's wall is cut by, among a row of 40 in which only neighbours overlap.
func overlapping_wells():
	open(job.level)
	var hole = level.get_node("Hole")
	var holes = [hole]
	for index in range(1, 40):
		holes.append(hole.duplicate())
		holes[-1].position += Vector3(1.5 * index if index < 39 else 100.0, 0, 0)
		level.add_child(holes[-1])
	hole.simulation().holes().clear()
	await frames(2)
	await process_frame
	return {"holes": hole.simulation().holes().size(), "cuts": holes.map(func(each): return each._cutout._circles.size()),
			"ground": level.get_node("Ground")._cutout._circles.size()}
