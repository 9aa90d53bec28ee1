# What a game does to a RigidBody3D, done to the ball or the prop that `job.body` names.
extends "trial.gd"

var body
var height # Of its origin, when it lies on the ground.


func begin():
	open(job.level)
	body = level.get_node(job.body)
	height = body.position.y
	if body is HoopholeBall:
		body.air_density = 0
	await frames(40)


# Puts it at rest, and upright.
func put(at, subject = body):
	subject.global_basis = level.basis
	throw(subject, at, Vector3.ZERO)


func velocity_of(subject):
	return subject.linear_velocity * level.basis


func forces():
	await begin()
	var report = {"slept": body.sleeping}
	body.apply_central_impulse(Vector3.UP * body.mass * 5)
	var top = 0.0
	for frame in 60:
		await physics_frame
		top = max(top, body.position.y - height)
	report.jump = top

	body.gravity_scale = 0
	put(Vector3(0, 10, 0))
	await frames(60)
	report.drift = body.position.distance_to(Vector3(0, 10, 0))
	for frame in 60:
		body.apply_central_force(level.basis.x * body.mass * 2)
		await physics_frame
	await frames(2)
	report.pushed = list_of(velocity_of(body))
	await process_frame # Outside the physics frame, as an input handler would.
	body.linear_velocity = Vector3.ZERO
	body.apply_central_impulse(level.basis.z * body.mass * 3)
	await frames(3)
	report.kicked = list_of(velocity_of(body))
	put(Vector3(0, 10, 0))
	body.mass *= 2
	body.constant_force = Vector3.UP * body.mass
	await frames(61)
	report.lifted = velocity_of(body).y
	body.constant_force = Vector3.ZERO
	await frames(2)
	put(Vector3(0, 10, 0))
	body.apply_torque_impulse(Vector3.UP * 0.01)
	await frames(3)
	report.spin = body.angular_velocity.y
	put(Vector3(0, 10, 0))
	body.linear_damp = 1
	body.linear_velocity = Vector3.UP * 4
	await frames(60)
	report.damped = velocity_of(body).y
	return report


func areas():
	await begin()
	var report = {"signals": []}
	var area = add_body(box(Vector3(4, 30, 4)), Vector3(8, 20, 0), Area3D.new())
	area.gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	area.gravity_direction = Vector3.UP
	area.gravity = 2
	area.body_entered.connect(func(other): if other == body: report.signals.append("entered"))
	area.body_exited.connect(func(other): if other == body: report.signals.append("exited"))
	put(Vector3(8, 10, 0))
	await frames(10)
	var before = velocity_of(body).y
	await frames(60)
	report.acceleration = velocity_of(body).y - before
	put(Vector3(0, 1, 0))
	await frames(400)
	var ray = PhysicsRayQueryParameters3D.create(body.global_position + Vector3.UP * 5, body.global_position)
	report.isSeenByRay = level.get_world_3d().direct_space_state.intersect_ray(ray).get("collider") == body
	report.height = body.position.y - height
	return report


# Whether it is still on a shelf of the game's, after falling onto it.
func lands():
	put(Vector3(0, 3.05 + height, 0))
	await frames(45)
	return body.position.y > 3


func masks():
	await begin()
	var shelf = add_body(box(Vector3(3, 0.2, 3)), Vector3(0, 2.9, 0), StaticBody3D.new())
	var report = {"plain": await lands()}
	shelf.collision_layer = 2
	report.otherLayer = await lands()
	body.collision_mask = 3
	report.inMask = await lands()
	body.add_collision_exception_with(shelf)
	report.excepted = await lands()
	body.remove_collision_exception_with(shelf)
	report.exceptionRemoved = await lands()
	shelf.get_child(0).disabled = true
	report.shapeDisabled = await lands()
	body.add_collision_exception_with(shelf)
	await frames(2)
	shelf.free()
	await frames(2)
	report.exceptionsLeft = body.get_collision_exceptions().size()
	var other = level.get_node("Crate" if job.body == "Ball" else "Ball")
	other.freeze = true
	put(Vector3(0, 3 - other.position.y, 0), other)
	report.onFrozen = await lands()
	other.add_collision_exception_with(body)
	report.onExceptedFrozen = await lands()
	return report


func freezing():
	await begin()
	var report = {}
	put(Vector3(0, 5, 0))
	await frames(10)
	body.freeze = true
	var frozen_at = body.position
	await frames(30)
	report.movedWhileFrozen = body.position.distance_to(frozen_at)
	body.freeze = false
	await frames(30)
	report.fall = frozen_at.y - body.position.y
	var hand = Node3D.new()
	hand.position = Vector3(0, 2, -6)
	level.add_child(hand)
	report.jumps = []
	for attempt in 20:
		await frames(20)
		body.freeze = true
		body.reparent(hand)
		body.position = Vector3.ZERO
		await frames(10)
		body.reparent(level)
		body.freeze = false
		body.linear_velocity = level.basis * Vector3(5, 3, 0)
		await frames(2)
		report.jumps.append(body.global_position.distance_to(hand.global_position))
	return report


# It is moved to another parent in flight, copied, and kept in a pool for a while.
func tree():
	await begin()
	var group = Node3D.new()
	group.transform = Transform3D(Basis(Vector3.UP, 2), Vector3(5, 1, 5))
	level.add_child(group)
	var copy = body.duplicate()
	level.add_child(copy)
	throw(body, Vector3(0, 8, 0), Vector3(1, 4, 0))
	throw(copy, Vector3(0, 8, 3), Vector3(1, 4, 0))
	await frames(20)
	body.reparent(group)
	await frames(40)
	var report = {"gap": list_of(place_of(copy) - place_of(body)), "flown": list_of(place_of(body))}
	level.remove_child(copy)
	await frames(10)
	copy.position = Vector3(-5, 1, 0)
	copy.linear_velocity = Vector3.ZERO
	level.add_child(copy)
	await frames(400)
	report.pooledHeight = copy.position.y - height
	return report


# It swings from a pin, knocks the other over, and is then let go.
func joints():
	await begin()
	var other = level.get_node("Crate" if job.body == "Ball" else "Ball")
	other.mass = 0.3
	put(Vector3(0, other.position.y, 0), other)
	put(Vector3(-2, 2.5, 0))
	var pin = PinJoint3D.new()
	pin.position = Vector3(0, 2.5, 0)
	level.add_child(pin)
	pin.node_a = pin.get_path_to(body)
	var report = {"slack": 0.0, "lowest": INF}
	for frame in 90:
		await physics_frame
		report.slack = max(report.slack, abs(body.position.distance_to(pin.position) - 2))
		report.lowest = min(report.lowest, body.position.y)
	report.knocked = other.position.x
	pin.free()
	await frames(2)
	put(Vector3(-8, 1, 0))
	await frames(400)
	report.height = body.position.y - height
	report.mask = PhysicsServer3D.body_get_collision_mask(body.get_rid())
	return report


func monitors():
	await begin()
	put(Vector3(0, 0.3 + height, 0))
	body.contact_monitor = true
	body.max_contacts_reported = 4
	body.restitution = 0
	var signals = []
	body.body_entered.connect(func(other): signals.append("entered " + other.name))
	body.body_exited.connect(func(other): signals.append("exited " + other.name))
	await frames(90)
	put(Vector3(0, 9, 0))
	await frames(5)
	return signals


# It is dropped from 2 m four times. A handler of its landing only looks, then halves its velocity, and then halves that
# with an impulse. The last time, the game pushes it sideways in every frame.
func landings():
	await begin()
	body.restitution = 0.5
	body.friction = 0
	var report = {}
	var landed = body.contact if body is HoopholeBall else body.impact
	for way in ["looked", "halved", "braked", "pushed"]:
		put(Vector3(0, 2 + height, 0))
		await frames(5)
		var handler = func():
			report[way] = {"inHandler": velocity_of(body).y}
			if way == "halved":
				body.linear_velocity *= 0.5
			elif way == "braked":
				body.apply_central_impulse(body.linear_velocity * body.mass * -0.5)
		landed.connect(handler.unbind(4 if body is HoopholeBall else 3), CONNECT_ONE_SHOT)
		for frame in 50:
			if way == "pushed":
				body.apply_central_impulse(level.basis.x * body.mass * 0.02)
			await physics_frame
			if way in report and "next" not in report[way]:
				report[way].next = velocity_of(body).y
		await frames(2)
		report[way].sideways = velocity_of(body).x
	return report


# Whether it lands on a fixed prop, as the colliders of each are disabled, enabled and edited.
func colliders():
	await begin()
	var shelf = level.get_node("Shelf")
	var report = {"plain": await lands_on(shelf)}
	for subject in [shelf, body]:
		var role = "wall" if subject == shelf else "own"
		for is_disabled in [true, false]:
			subject.get_node("Shape1").disabled = is_disabled
			report[role + ("Disabled" if is_disabled else "Enabled")] = await lands_on(shelf)
	body.get_node("Shape1").disabled = true
	level.remove_child(body)
	await frames(2)
	level.add_child(body)
	await frames(2)
	body.get_node("Shape1").disabled = false
	report.pooledDisabled = await lands_on(shelf)
	shelf.get_node("Shape1").free()
	report.wallFreed = await lands_on(shelf)
	return report


func lands_on(shelf):
	put(shelf.position + Vector3.UP * (0.15 + height))
	await frames(45)
	return body.position.y > shelf.position.y
