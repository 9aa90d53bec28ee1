# Times whole frames of a headless Godot, in milliseconds, for the benchmarks. It also runs with version 0.1.0 of the add-on.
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


# A hole waits beside 3,000 stacked cubes, and then goes through the middle of them.
func cubes():
	open(job.level)
	var hole = level.get_node("Hole")
	var control = hole.control
	hole.control = 0
	await frames(30)
	var report = {job.level + "Idle": await mean_over(90)}
	hole.control = control
	await frames(60)
	report[job.level + "Eating"] = await mean_over(240)
	return report.merged({job.level + "Consumed": hole.consumed_count})


func city():
	open(job.level)
	await frames(60)
	return {"city": await mean_over(job.seconds * 60)}
