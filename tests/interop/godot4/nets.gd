extends "trial.gd"

const COLUMNS = 12


# It gains 4 pi when a point goes through the loop, and nothing when the point goes round.
func solid_angle(loop, from):
	var a = from.direction_to(loop[0])
	var angle = 0.0
	for corner in range(1, loop.size() - 1):
		var b = from.direction_to(loop[corner])
		var c = from.direction_to(loop[corner + 1])
		angle += 2 * atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a))
	return angle


func worst_stretch(hoop, rig):
	var knots = hoop.knots()
	var worst = 0.0
	for cord in rig.cords.size():
		worst = max(worst, knots[rig.cords[cord][0]].distance_to(knots[rig.cords[cord][1]]) / rig.restLengths[cord] - 1)
	return worst


# Each entry follows the last at once, into a net that still swings. Positions and velocities are in the hoop's axes.
func enter():
	open(job.level)
	var hoop = level.get_node("Hoop")
	var ball = level.get_node("Ball")
	if job.get("own", false):
		ball.free()
		ball = add_body(sphere(0.12), Vector3.UP)
		ball.mass = 0.6
	var seen = {}
	hoop.scored.connect(func(scorer): seen.scores += 1 if scorer == ball else 100)
	hoop.contact.connect(func(_body, role, _point, impulse): seen.impulses[role] = seen.impulses.get(role, 0) + impulse)
	var results = []
	for entry in job.entries:
		await frames(job.get("pause", 1))
		seen.merge({"scores": 0, "impulses": {}, "stretch": 0.0, "rise": -1.0, "frames": 0}, true)
		throw(ball, hoop.transform * vector(entry.position), hoop.basis * vector(entry.velocity), hoop.basis * vector(entry.spin))
		var loop = hoop.knots().slice(-COLUMNS)
		var centre = ball.global_position
		var start = solid_angle(loop, centre)
		var swept = start
		while seen.frames < 240 and (seen.frames < 20 or hoop.to_local(ball.global_position).y > -0.9):
			await physics_frame
			seen.frames += 1
			var next_loop = hoop.knots().slice(-COLUMNS)
			for part in range(1, 9): # The angle must be followed in small steps.
				var between = range(COLUMNS).map(func(knot): return loop[knot].lerp(next_loop[knot], part / 8.0))
				swept += wrapf(solid_angle(between, centre.lerp(ball.global_position, part / 8.0)) - swept, -TAU, TAU)
			loop = next_loop
			centre = ball.global_position
			seen.stretch = max(seen.stretch, worst_stretch(hoop, job.rig))
			for knot in hoop.knots().slice(COLUMNS):
				seen.rise = max(seen.rise, hoop.to_local(knot).y)
			if not seen.has("exitSpeed") and hoop.to_local(centre).y < -0.6:
				seen.exitSpeed = ball.linear_velocity.length()
			if hoop.to_local(centre).y < -0.9 and ball.linear_velocity.y < 0:
				break
		seen.byTheBottom = abs(swept - start) > TAU
		results.append(seen.duplicate())
		seen.erase("exitSpeed")
	return results


func furthest_from(hoop, rest):
	var knots = hoop.knots()
	return range(knots.size()).map(func(knot): return hoop.to_local(knots[knot]).distance_to(rest[knot])).max()


func rest_of(hoop):
	await frames(120)
	return Array(hoop.knots()).map(hoop.to_local)


# Balls rise through the net and the ring, and fall back.
func rise():
	open(job.level)
	var hoop = level.get_node("Hoop")
	var ball = level.get_node("Ball")
	var report = {"scores": 0, "fellBack": 0}
	hoop.scored.connect(func(_ball): report.scores += 1)
	for trial in 20:
		ball.layer = 8 if trial % 2 == 0 else 0 # Half of them pass through the net.
		throw(ball, hoop.transform * Vector3(0.001 * trial, -1, 0), Vector3.UP * (5.5 + 0.15 * trial))
		var rose = false
		for frame in 130:
			await physics_frame
			var at = hoop.to_local(ball.global_position)
			rose = rose or at.y > 0.05
			if rose and at.y < -0.2 and Vector2(at.x, at.z).length() < 0.2:
				report.fellBack += 1
				await frames(40)
				break
	return report


func live():
	open(job.level)
	var hoop = level.get_node("Hoop")
	var ball = level.get_node("Ball")
	var rest = await rest_of(hoop)
	var report = {"asleepAtRest": hoop.is_net_asleep(), "impulses": {}, "scores": 0}
	hoop.contact.connect(func(body, role, _point, impulse): report.impulses.get_or_add(body.get_class() + " " + role, impulse))
	hoop.scored.connect(func(_ball): report.scores += 1)

	var hand = add_body(capsule(0.05, 0.6), hoop.transform * Vector3(-0.5, -0.6, 0), CharacterBody3D.new())
	report.pushed = 0.0
	for frame in 40:
		hand.position += hoop.basis.x / 60
		await physics_frame
		report.pushed = max(report.pushed, furthest_from(hoop, rest))
	var skeleton = hoop.find_children("*", "Skeleton3D")[0]
	var bone = skeleton.global_transform * skeleton.get_bone_global_pose(skeleton.find_bone("Hoop_Knot_6_3")).origin
	report.boneError = bone.distance_to(hoop.knots()[6 * COLUMNS + 3])
	hand.free()
	await frames(300)
	report.asleepAgain = hoop.is_net_asleep()
	report.afterwards = furthest_from(hoop, rest)

	var stone = add_body(sphere(0.05), hoop.transform * Vector3(0, 0.3, 0.23))
	throw(ball, hoop.transform * Vector3(0.5, 0.5, 0), Vector3.ZERO)
	ball.launch(level.basis * hoop.basis * Vector3(0, 0, -5))
	await frames(60)
	stone.free()

	for carried in [true, false]:
		hoop.carry_net = carried
		var lag = 0.0
		for frame in 20:
			hoop.position += hoop.basis.x * 2 / 60
			await physics_frame
			lag = max(lag, furthest_from(hoop, rest))
		report["lagCarried" if carried else "lagTrailing"] = lag
		await frames(240)

	hoop.carry_net = true
	throw(ball, hoop.transform * Vector3(0.32, 0.5, 0), Vector3.ZERO)
	for frame in 90: # The hoop arrives under the ball as that falls.
		hoop.position += hoop.basis.x / 60
		await physics_frame
	return report


# How far the skin puts any vertex of the hoop's finest net from the knot that it follows.
func gap_of_skin(hoop):
	var net = hoop.find_children("*_Net*", "MeshInstance3D").filter(func(mesh): return not mesh.name.ends_with("LOD1"))[0]
	var knots = hoop.knots()
	var joints = net.mesh.surface_get_arrays(0)[Mesh.ARRAY_BONES]
	var vertices = skinned_vertices(net)
	return range(vertices.size()).map(func(vertex): return vertices[vertex].distance_to(knots[joints[4 * vertex]])).max()


func share():
	open(job.level)
	var hoops = level.get_children().filter(func(child): return child is HoopholeHoop)
	var hoop = level.get_node("Hoop")
	var rest = await rest_of(hoop)
	var report = {"nets": hoops.size(), "scorers": [], "swing": 0.0, "gap": 0.0}
	for each in hoops:
		each.scored.connect(func(_ball): report.scorers.append(each.name))
	throw(level.get_node("Ball"), hoop.transform * Vector3(0.03, 0.5, 0), Vector3.DOWN * 3)
	for look in 8:
		await frames(4)
		await process_frame
		report.swing = max(report.swing, furthest_from(hoop, rest))
		report.gap = max(report.gap, gap_of_skin(hoop))
	hoop.teleport(Transform3D(Basis(Vector3.UP, 2), Vector3(0, 9, 30)))
	await frames(2)
	await process_frame
	report.gap = max(report.gap, hoops.map(gap_of_skin).max())
	return report


# A ball goes down through the ring at 4.8 m/s: frozen and moved by the game, and then held by a hand.
func dunk():
	open(job.level)
	var hoop = level.get_node("Hoop")
	var ball = level.get_node("Ball")
	var hand = Node3D.new()
	hoop.add_child(hand)
	var rest = await rest_of(hoop)
	var report = {}
	var seen = {}
	hoop.scored.connect(func(_ball): seen.scores += 1)
	for way in ["frozen", "held"]:
		seen.merge({"scores": 0, "pushed": 0.0}, true)
		hand.position = Vector3.UP * 0.4
		ball.hold(hand if way == "held" else null)
		ball.global_position = hand.global_position
		await frames(30)
		for frame in 10:
			(hand if way == "held" else ball).global_position += Vector3.DOWN * 0.08
			await physics_frame
			seen.pushed = max(seen.pushed, furthest_from(hoop, rest))
		ball.release()
		seen.speed = ball.linear_velocity.length()
		await frames(40)
		throw(ball, Vector3(20, 0.12, 20), Vector3.ZERO)
		await frames(240)
		report[way] = seen.duplicate()

	var bounces = []
	ball.contact.connect(func(_other, role, point, _impulse): if role == "backboard": bounces.append(hoop.to_local(point).z))
	var hinge = hoop.get_node("Hoop_RimHinge")
	var at_rest = hinge.transform
	for degrees in [0, 25]:
		hinge.rotation_degrees.x = degrees
		await frames(30)
		throw(ball, hoop.transform * Vector3(0, 0.7, 0), hoop.basis * Vector3.FORWARD * 8)
		await frames(10)
	var tilt = hinge.transform * at_rest.inverse()
	report.pins = range(COLUMNS).map(func(pin): return hoop.to_local(hoop.knots()[pin]).distance_to(tilt * rest[pin])).max()
	report.board = abs(bounces[1] - bounces[0])
	return report


# The worst stretch under a fast ball, for each of `job.limits` on the substeps.
func limit_substeps():
	var stretches = []
	for limit in job.limits:
		open(job.level)
		var hoop = level.get_node("Hoop")
		hoop.net_max_substeps = limit
		await frames(120)
		throw(level.get_node("Ball"), hoop.transform * Vector3(0.05, 0.4, 0), hoop.basis * Vector3(1, -9, 0))
		stretches.append(0.0)
		for frame in 40:
			await physics_frame
			stretches[-1] = max(stretches[-1], worst_stretch(hoop, job.rig))
	return stretches
