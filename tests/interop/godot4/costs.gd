# Times whole frames of a headless Godot, in milliseconds, for the benchmarks.
extends "trial.gd"

var frame_began = 0


func next_frame():
	frame_began = Time.get_ticks_usec()
	await physics_frame
	return (Time.get_ticks_usec() - frame_began) / 1000.0


func mean_of(times):
	return times.reduce(func(sum, time): return sum + time, 0.0) / times.size()


func mean_over(count):
	var times = []
	for frame in count:
		times.append(await next_frame())
	return mean_of(times)


func net():
	var report = {"empty": await mean_over(2000)}
	open(job.level)
	var hoop = level.get_node("Hoop")
	var ball = level.get_node("Ball")
	var in_contact = []
	var swinging = []
	for entry in job.entries:
		throw(ball, hoop.transform * vector(entry.position), hoop.basis * vector(entry.velocity), hoop.basis * vector(entry.spin))
		for frame in 60:
			var time = await next_frame()
			var depth = hoop.position.y - ball.position.y
			if depth > 0.05 and depth < 0.45:
				in_contact.append(time)
			elif depth > 1:
				swinging.append(time)
	ball.free()
	await frames(600)
	report.asleep = await mean_over(2000) if hoop.is_net_asleep() else null
	return report.merged({"inContact": mean_of(in_contact), "swinging": mean_of(swinging)})


func is_awake(prop):
	return is_instance_valid(prop) and not prop.sleeping


func city():
	open(job.level)
	var holes = level.get_children().filter(func(node): return node.has_signal("consumed"))
	var props = level.get_node("City").get_children().filter(func(node): return node is RigidBody3D)
	var controls = holes.map(func(hole): return hole.control)
	for hole in holes:
		hole.control = 0
	await frames(60)
	var report = {"idle": await mean_over(60), "awakeWhenIdle": props.filter(is_awake).size()}
	for index in holes.size():
		holes[index].control = controls[index]
	var times = []
	for frame in job.seconds * 60:
		times.append(await next_frame())
	report.moving = mean_of(times)
	times.sort()
	report.slowestPercent = times[int(0.99 * times.size())]
	report.awake = props.filter(is_awake).size()
	return report
