# The game's own things, with no set-up.
extends "trial.gd"


func ball_at(at):
	return level.get_node("Ball").spawn(level.to_global(at))


func crate_at(at):
	var crate = level.get_node("Crate").duplicate()
	crate.position = at
	level.add_child(crate)
	return crate


func add_character(at):
	var character = add_body(capsule(0.3, 1.8), at, CharacterBody3D.new())
	character.get_child(0).position.y = 0.9
	return character


func add_vehicle(at):
	var vehicle = VehicleBody3D.new()
	for corner in [Vector2(-1, -1), Vector2(-1, 1), Vector2(1, -1), Vector2(1, 1)]:
		var wheel = VehicleWheel3D.new()
		wheel.position = Vector3(0.4 * corner.x, -0.1, 0.5 * corner.y)
		wheel.wheel_radius = 0.2
		wheel.suspension_stiffness = 40
		wheel.use_as_traction = true
		vehicle.add_child(wheel)
	return add_body(box(Vector3(0.8, 0.3, 1.4)), at + Vector3.UP * 0.6, vehicle)


func walk(character, velocity):
	character.velocity = level.basis * velocity + Vector3.UP * (character.velocity.y - 9.81 / 60)
	character.move_and_slide()


func grid_of(cells):
	var grid = GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box(Vector3.ONE * 2), Transform3D()])
	level.add_child(grid)
	for cell in cells:
		grid.set_cell_item(cell, 0)
	return grid


# Each kind of scenery has its top 4 m over the ground. Returns the heights at which a ball and a crate rest on each,
# and then their heights once it has gone.
func scenery():
	open(job.level)
	var tiles = PlaneMesh.new()
	tiles.subdivide_width = 7
	tiles.subdivide_depth = 7
	var map = HeightMapShape3D.new()
	map.map_width = 80
	map.map_depth = 80
	var cylinder = CylinderShape3D.new()
	cylinder.radius = 2
	var makers = {
		"box": func(): return add_body(box(Vector3(4, 2, 4)), Vector3(1, 3, 1), StaticBody3D.new()),
		"cylinder": func(): return add_body(cylinder, Vector3(1, 3, 1), StaticBody3D.new()),
		"hull": func(): return add_body(BoxMesh.new().create_convex_shape(), Vector3(1, 2.5, 1), StaticBody3D.new()),
		"mesh": func(): return add_body(tiles.create_trimesh_shape(), Vector3(1, 4, 1), StaticBody3D.new()),
		"heights": func(): return add_body(map, Vector3(8.5, 4, -6.5), StaticBody3D.new()),
		"boundary": func(): return add_body(WorldBoundaryShape3D.new(), Vector3(0, 4, 0), StaticBody3D.new()),
		"animatable": func(): return add_body(box(Vector3(4, 2, 4)), Vector3(1, 3, 1), AnimatableBody3D.new()),
		"grid": func(): return grid_of([Vector3i(0, 1, 0)]),
		"csg": func():
			var solid = CSGBox3D.new()
			solid.size = Vector3(4, 2, 4)
			solid.position = Vector3(1, 3, 1)
			solid.use_collision = true
			level.add_child(solid)
			return solid,
	}
	var report = {}
	for kind in makers:
		var made = makers[kind].call()
		if kind == "hull":
			made.scale = Vector3.ONE * 3
		await frames(3)
		var pair = [ball_at(Vector3(0.5, 4.5, 0.5)), crate_at(Vector3(1.4, 4.6, 1.4))]
		pair[0].restitution = 0.3
		await frames(150)
		report[kind] = pair.map(func(body): return body.position.y)
		if kind == "grid":
			made.set_cell_item(Vector3i(0, 1, 0), -1)
		else:
			made.free()
		await frames(50)
		report[kind] += pair.map(func(body): return body.position.y)
		pair.map(func(body): body.free())
	return report


# A ball falls on a mesh while another, under that, keeps the middle of their region behind its triangles.
func overhead_mesh():
	open(job.level)
	add_body(PlaneMesh.new().create_trimesh_shape(), Vector3(4, 6, 4), StaticBody3D.new())
	var balls = [ball_at(Vector3(4, 1, 4)), ball_at(Vector3(4, 7, 4))]
	await frames(90)
	return balls[1].position.y


# For each speed, how high a rolling ball hops on a GridMap.
func seams():
	open(job.level)
	grid_of(range(24).map(func(x): return Vector3i(x, 1, 5)))
	await frames(5)
	var hops = []
	for speed in [1.0, 2.0, 4.0, 8.0]:
		var ball = ball_at(Vector3(1.3, 4.12, 11))
		ball.launch(level.basis * Vector3(speed, 0, 0), level.basis * Vector3(0, 0, -speed / 0.12))
		hops.append(0.0)
		for frame in 180:
			await physics_frame
			hops[-1] = max(hops[-1], abs(ball.position.y - 4.12))
		ball.free()
	return hops


# The rebound from 1.8 m, for each of `job.materials`: null, or its bounce and whether it is absorbent.
func bounces():
	open(job.level)
	var rebounds = []
	for values in job.materials:
		var own_floor = add_body(box(Vector3(2, 1, 2)), Vector3(0, 3.5, 0), StaticBody3D.new())
		if values != null:
			own_floor.physics_material_override = PhysicsMaterial.new()
			own_floor.physics_material_override.bounce = values[0]
			own_floor.physics_material_override.absorbent = values[1]
		var ball = ball_at(Vector3(0, 5.92, 0))
		ball.air_density = 0
		await frames(38)
		rebounds.append(0.0)
		for frame in 50:
			rebounds[-1] = max(rebounds[-1], ball.position.y - 4.12)
			await physics_frame
		ball.free()
		own_floor.free()
	return rebounds


# How far a crate slides from 4 m/s, on the ground and on the ice.
func frictions():
	open(job.level)
	var crates = [crate_at(Vector3(0, 0.3, -8)), crate_at(Vector3(35, 0.3, 0))]
	await frames(5)
	var starts = crates.map(place_of)
	for crate in crates:
		crate.linear_velocity = level.basis.x * 4
	await frames(400)
	return [0, 1].map(func(index): return place_of(crates[index]).x - starts[index].x)


func platform():
	open(job.level)
	var lift = add_body(box(Vector3(3, 0.2, 3)), Vector3(0, 1.9, 0), AnimatableBody3D.new())
	var crate = crate_at(Vector3(0, 2.3, 0))
	await frames(90)
	for frame in 120:
		lift.position += Vector3(0.5, 0.5, 0) / 60
		await physics_frame
	await frames(60)
	return list_of(crate.position)


# A character walks into a ball and then into a crate, a box lands on a crate, and a vehicle drives through a stack.
func collisions():
	open(job.level)
	var ball = ball_at(Vector3(0, 0.12, 0))
	var crate = crate_at(Vector3(3, 0.3, 0))
	var walkers = [add_character(Vector3(0, 0.01, 2)), add_character(Vector3(3, 0.01, 2))]
	var report = {"rise": 0.0, "ballSpeed": 0.0}
	await frames(40)
	for frame in 60:
		walk(walkers[0], Vector3.FORWARD * 5)
		walk(walkers[1], Vector3.FORWARD * 2)
		await physics_frame
		report.rise = max(report.rise, walkers[0].position.y)
		report.ballSpeed = max(report.ballSpeed, ball.linear_velocity.length())
	report.ballLead = walkers[0].position.z - ball.position.z
	report.crateLead = walkers[1].position.z - crate.position.z

	var under = crate_at(Vector3(-4, 0.3, 0))
	var own = add_body(box(Vector3.ONE * 0.4), Vector3(-4, 1, 0))
	var target = crate_at(Vector3(-8, 0.3, 0))
	var vehicle = add_vehicle(Vector3(-8, 0, -5))
	await frames(60)
	vehicle.engine_force = 25
	await frames(200)
	report.merge({"ownHeight": own.position.y, "underHeight": under.position.y, "shoved": target.position.distance_to(Vector3(-8, 0.3, 0))})
	await frames(60)
	under.free()
	await frames(60)
	report.ownHeightAlone = own.position.y
	return report


# A hole opens under each kind of body. One character avoids holes, and one is at the very edge.
func falls():
	open(job.level)
	var hole = level.get_node("Hole")
	var rules = level.get_node("LevelRules")
	var simulation = hole.simulation()
	var bodies = {"vehicle": add_vehicle(Vector3(-0.6, 0, 0)), "character": add_character(Vector3(1, 0.01, 0.8)),
			"box": add_body(box(Vector3.ONE * 0.4), Vector3(0.8, 0.2, -1)), "ghost": add_character(Vector3(-0.5, 0.01, 1.5)),
			"bystander": add_character(Vector3(0, 0.01, -2.5))}
	for kind in bodies:
		bodies[kind].name = kind
	bodies.ghost.add_to_group(HoopholeSimulation.AVOIDS_HOLES)
	bodies.box.add_to_group(HoopholeSimulation.COUNTS)
	bodies.character.set_meta(HoopholeSimulation.MASS, 50.0)
	var report = {"falling": [], "consumed": [], "characters": [], "radii": [], "wasTakenOver": false}
	hole.body_falling.connect(func(body): report.falling.append(body.name))
	hole.consumed.connect(func(body: RigidBody3D): report.consumed.append(body.name))
	hole.consumed_character.connect(func(body): report.characters.append(body.name))
	hole.grown.connect(func(radius): report.radii.append(radius))
	await physics_frame # On its own thread, the engine has no space for a new body before that.
	for frame in 400:
		if frame == 60:
			report.nearBefore = simulation.hole_near(bodies.bystander.global_position, 1) != null
			hole.teleport(level.to_global(Vector3.ZERO))
		if frame == 300:
			report.depth = bodies.character.position.y
			bodies.character.position = Vector3(6, 0.5, 0)
			bodies.character.velocity = Vector3.ZERO
		for kind in ["character", "ghost", "bystander"]:
			walk(bodies[kind], Vector3.ZERO)
		await physics_frame
		report.wasTakenOver = report.wasTakenOver or simulation.is_taken_over(bodies.character)
	report.near = simulation.hole_near(bodies.bystander.global_position, 1) == hole
	report.left = bodies.keys().filter(func(kind): return is_instance_valid(bodies[kind]))
	report.heights = report.left.map(func(kind): return bodies[kind].position.y)
	return report.merged({"count": hole.consumed_count, "mass": hole.consumed_mass, "share": rules.share_eaten, "radius": hole.radius})


# A crate hits the ground, and then sinks into a hole.
func prop_signals():
	open(job.level)
	var crate = crate_at(Vector3(0, 2.3, 0))
	var report = {"signals": [], "impulse": 0.0}
	crate.impact.connect(func(other, _point, impulse):
		report.signals.append("impact " + other.name)
		report.impulse = max(report.impulse, impulse))
	crate.began_falling.connect(func(hole): report.signals.append("falling " + hole.name))
	crate.swallowed.connect(func(hole): report.signals.append("swallowed " + hole.name))
	await frames(90)
	level.get_node("Hole").teleport(level.to_global(Vector3.ZERO))
	await frames(120)
	return report


# A wall of the game's own stops a steered hole only once it is in the group.
func fence():
	open(job.level)
	var hole = level.get_node("Hole")
	var ends = []
	for stops in [false, true]:
		var wall = add_body(box(Vector3(0.4, 1, 20)), Vector3(0, 0.5, 0), StaticBody3D.new())
		if stops:
			wall.add_to_group(HoopholeSimulation.STOPS_HOLES)
		hole.teleport(level.to_global(Vector3(-5, 0, -3)))
		hole.steer(level.basis.x)
		await frames(150)
		ends.append(hole.position.x)
		wall.free()
	return ends


# A ball, a hoop and a level from three exports, and a prop and a ball that were made by hand.
func several_exports():
	var ball = load("res://ball.glb").instantiate()
	root.add_child(ball)
	await frames(10)
	open(job.level)
	var stand = load("res://hoop.glb").instantiate()
	level.add_child(stand)
	stand.transform = Transform3D(Basis(Vector3.UP, 1), Vector3(-10, 0, 10))
	var hoop = stand.get_node("Hoop")
	var report = {"scores": 0, "consumed": []}
	hoop.scored.connect(func(_ball): report.scores += 1)
	level.get_node("Hole").consumed.connect(func(body): report.consumed.append(body.name))
	ball.get_node("Ball").global_position = hoop.global_position + Vector3.UP
	ball.get_node("Ball").launch(Vector3.ZERO)
	var made = [add_body(capsule(0.2, 1), Vector3(0, 0.5, 0), HoopholeProp.new()), add_body(sphere(0.12), Vector3(3, 0.5, 0), HoopholeBall.new())]
	made[0].rotation.x = PI / 2
	await frames(300)
	report.heights = made.map(func(body): return body.position.y)
	return report


# The heights at which a box of the game's own rests on a frozen crate, and once that crate has been thawed and freed.
func frozen_shelf():
	open(job.level)
	var shelf = crate_at(Vector3(0, 2, 0))
	shelf.freeze = true
	var own = add_body(box(Vector3.ONE * 0.4), Vector3(0, 3, 0))
	await frames(90)
	var heights = [own.position.y]
	shelf.freeze = false
	await frames(120)
	return heights + [own.position.y]


# A character carries a crate against its chest for 2 m, puts it down, and walks into it.
func carry():
	open(job.level)
	var crate = crate_at(Vector3(5, 0.3, 0))
	crate.use_godot_physics = job.usesEngine
	var walker = add_character(Vector3(0, 0.01, 0))
	var hand = Node3D.new()
	hand.position = Vector3(0, 1, -0.5)
	walker.add_child(hand)
	await frames(5)
	crate.hold(hand)
	for frame in 60:
		walk(walker, Vector3.FORWARD * 2)
		await physics_frame
	var report = {"walker": list_of(walker.position), "gap": crate.global_position.distance_to(hand.global_position)}
	crate.release()
	report.speed = crate.linear_velocity.length()
	await frames(90)
	for frame in 90:
		walk(walker, Vector3.FORWARD * 2)
		await physics_frame
	return report.merged({"lead": walker.position.z - crate.position.z})


# What a light shot of the game's own reports as it hits a crate and a ball, which hardly move.
func shots():
	open(job.level)
	var signals = []
	for target in [crate_at(Vector3(0, 0.3, 0)), ball_at(Vector3(4, 0.12, 0))]:
		target.mass = 50
		await frames(40)
		var shot = add_body(sphere(0.05), target.position + Vector3(0, 0, 2))
		shot.mass = 0.05
		shot.gravity_scale = 0
		shot.contact_monitor = true
		shot.max_contacts_reported = 2
		shot.linear_velocity = level.basis * Vector3.FORWARD * 12
		shot.body_entered.connect(func(other): if other == target: signals.append("entered " + other.get_script().get_global_name()))
		shot.body_exited.connect(func(other): if other == target: signals.append("exited " + other.get_script().get_global_name()))
		await frames(20)
		throw(shot, Vector3(0, 9, 0), Vector3.ZERO)
		await frames(5)
	return signals


# A crate sleeps on a belt, which then runs for 1 s and stops. Returns its velocity at the end of each.
func conveyor():
	open(job.level)
	var belt = add_body(box(Vector3(10, 0.2, 2)), Vector3(0, 1.9, 0), StaticBody3D.new())
	var crate = crate_at(Vector3(0, 2.3, 0))
	await frames(90)
	var velocities = []
	for speed in [1.5, 0]:
		belt.constant_linear_velocity = level.basis.x * speed
		await frames(60)
		velocities.append(list_of(crate.linear_velocity * level.basis))
	return velocities


# In a crowd of 200, one box is taken from a pool and put back, by each way of pooling. Returns how far a ball that is
# thrown at it has gone a moment after each change.
func pooled_in_crowd():
	open(job.level)
	for index in 200:
		add_body(sphere(0.1), Vector3(index, 50, 0), AnimatableBody3D.new())
	var pooled = add_body(box(Vector3.ONE), Vector3(1, 5, 0), CharacterBody3D.new())
	var ball = ball_at(Vector3(0, 5, 0))
	var passes = []
	for way in ["process_mode", "disabled"]:
		for is_pooled in [true, false, true, false]:
			await frames(3)
			if way == "disabled":
				pooled.get_child(0).disabled = is_pooled
			else:
				pooled.process_mode = Node.PROCESS_MODE_DISABLED if is_pooled else Node.PROCESS_MODE_INHERIT
			throw(ball, Vector3(0, 5, 0), Vector3.RIGHT * 10)
			await frames(8)
			passes.append(ball.position.x > 1)
	return passes


# A ball has rolled past 300 posts. A door among them is opened and shut, and the ball is thrown at it each time.
func door_among_posts():
	open(job.level)
	var ball = ball_at(Vector3(0, 5, 0))
	var door = add_body(box(Vector3(0.2, 2, 2)), Vector3(1, 5, 0), StaticBody3D.new())
	for index in 300:
		throw(ball, add_body(sphere(0.05), Vector3(index, 50, 0), StaticBody3D.new()).position + Vector3.UP * 0.17, Vector3.ZERO)
		await physics_frame
	var passes = []
	for is_open in [false, true, false, true, false, true]:
		door.get_child(0).disabled = is_open
		throw(ball, Vector3(0, 5, 0), Vector3.RIGHT * 10)
		await frames(8)
		passes.append(ball.position.x > 1)
	return passes


# How many bodies the search for scenery leaves out, before and after 50 of the game's own have come and gone.
func passing_bodies():
	open(job.level)
	await frames(5)
	var hole = level.get_node("Hole")
	var colliders = hole.simulation()._guests.colliders
	var counts = [colliders._skipped.size()]
	for index in 50:
		var body = add_body(sphere(0.1), hole.position + Vector3.UP * 0.1)
		await frames(2)
		body.free()
	await frames(2)
	return counts + [colliders._skipped.size()]


# There is no ground. Each ball is an instance of its own export, and the first is replaced while another is in the net.
func replaced_ball():
	var first = load("res://ball.glb").instantiate()
	root.add_child(first)
	await frames(2)
	open("hoop")
	var hoop = level.get_node("Hoop")
	var report = {"scores": 0}
	hoop.scored.connect(func(_ball): report.scores += 1)
	for shot in 3:
		var next = load("res://ball.glb").instantiate()
		root.add_child(next)
		var ball = next.get_node("Ball")
		ball.global_position = hoop.global_position + Vector3.UP * 0.5
		while ball.global_position.y > hoop.global_position.y - 0.05:
			await physics_frame
		first.free()
		first = load("res://ball.glb").instantiate()
		root.add_child(first)
		await frames(120)
		next.free()
	return report


# A crate is frozen under a node for `job.wait` frames. The node then carries it into a ball. Returns the ball's speed.
func frozen_pusher():
	open(job.level)
	var arm = Node3D.new()
	level.add_child(arm)
	var crate = crate_at(Vector3(0, 0.3, 0))
	crate.reparent(arm)
	crate.freeze = true
	var ball = ball_at(Vector3(0.8, 0.12, 0))
	for index in 600: # With these, the crate's turn to be read comes seldom.
		crate_at(Vector3(-14 + 0.7 * (index % 40), 0.3, -14 + 0.7 * floor(index / 40.0))).freeze = true
	await frames(job.wait)
	var speeds = []
	for frame in 14:
		arm.position.x += 2.0 / 60
		await physics_frame
		speeds.append(ball.linear_velocity.dot(level.basis.x))
	return speeds.max()


# A box is put beside one of a row of crates, and then far away. Returns the crates that it has exceptions with each time.
func exceptions_in_row():
	open(job.level)
	var crates = range(14).map(func(index): return crate_at(Vector3(2 * index - 13, 0.3, 0)))
	var own = add_body(box(Vector3.ONE * 0.2), Vector3(0, 0.1, 12))
	await frames(60)
	var found = []
	for at in [Vector3(-7, 0.1, 0.6), Vector3(9, 0.1, -0.6), Vector3(0, 0.1, 12)]:
		throw(own, at, Vector3.ZERO)
		await physics_frame
		found.append(own.get_collision_exceptions().map(crates.find))
	return found


# Of two crates, one is moved by Godot's physics and is frozen. Returns the share once the other has been eaten.
func frozen_share():
	open(job.level)
	var crate = crate_at(Vector3(0, 0.3, 0))
	crate.lock_rotation = true
	await frames(5)
	crate.freeze = true
	throw(level.get_node("Crate"), level.get_node("Hole").position + Vector3.UP, Vector3.ZERO)
	await frames(120)
	return level.get_node("LevelRules").share_eaten


# A ball's hand is freed while the ball is changed, and a crate's centre of mass is moved beyond its side.
func late_changes():
	open(job.level)
	var ball = ball_at(Vector3(3, 2, 0))
	var crate = crate_at(Vector3(0, 0.3, 0))
	var hand = Node3D.new()
	hand.position = ball.position
	level.add_child(hand)
	ball.hold(hand)
	await frames(5)
	hand.free()
	ball.friction = 0.5
	ball.simulation().hole_near(ball.global_position, 1)
	crate.center_of_mass = Vector3(0.5, 0.2, 0)
	crate.apply_central_impulse(Vector3.UP)
	await frames(60)
	return {"isHeld": ball.freeze, "hasTipped": crate.basis.y.y < 0.9}


# The hole is freed when a crate, a box and a character have fallen into it for `job.frames`.
func freed_hole():
	open(job.level)
	var hole = level.get_node("Hole")
	var crate = crate_at(hole.position + Vector3(1, 0.35, 0))
	var own = add_body(box(Vector3.ONE * 0.4), hole.position + Vector3(0, 0.25, 1.2))
	var character = add_character(hole.position + Vector3(0, 0.01, -1.2))
	var swallowers = []
	crate.swallowed.connect(swallowers.append)
	for frame in 120:
		if frame == job.frames:
			hole.free()
		walk(character, Vector3.ZERO)
		await physics_frame
	return {
		"swallowers": swallowers, "share": level.get_node("LevelRules").share_eaten,
		"onGround": [crate, own, character].map(func(body): return body.position.y > -0.05 if is_instance_valid(body) else null),
	}
