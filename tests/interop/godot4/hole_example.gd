# The example hole level, played with the X server's keys and pointer.
extends "window.gd"

var game


func begin():
	game = await start("hole_level")
	RenderingServer.render_loop_enabled = false


func text_of(label):
	return game.get_node("Hud/" + label).text


func props():
	return game.find_children("*", "HoopholeProp").filter(func(prop): return not prop.is_queued_for_deletion())


func standing():
	var folk = {}
	for body in game.get_node("Townsfolk").get_children():
		if not body.is_queued_for_deletion():
			folk[body.name] = list_of(body.position.snappedf(0.001))
	var hole = game.hole
	var falling = props().filter(func(prop): return prop.global_position.y < 0).size()
	var places = props().map(func(prop): return [prop.name, prop.global_position.snappedf(0.001)])
	return {"time": game.rules.time, "eaten": hole.consumed_count, "radius": hole.radius, "hole": list_of(hole.position.snappedf(0.001)),
			"props": props().size(), "places": str(places).md5_text(), "falling": falling, "folk": folk}


func nearest(bodies, beyond = 0.0):
	var best = null
	var least = INF
	for body in bodies:
		var distance = game.hole.distance_from_axis(body.global_position)
		if distance < least and distance >= beyond and body.position.y > -1:
			best = body
			least = distance
	return best


# Keeps the pointer on the way to the body that `choose` returns, until it returns none.
func chase(choose):
	for turn in 300:
		var body = choose.call()
		if body == null:
			return
		var lead = body.velocity if body is CharacterBody3D else body.linear_velocity
		var way = (body.global_position + 0.4 * lead - game.hole.global_position).slide(Vector3.UP).limit_length(4)
		await point_at(game.get_node("Camera").unproject_position(game.hole.global_position + way) / root.get_visible_rect().size)
		await frames(15)


func eat_until(radius):
	await chase(func():
		var cubes = props().filter(func(prop): return prop.mass < 10)
		return nearest(cubes, 0.6 * game.hole.radius) if game.hole.radius < radius else null)


# Grows until the car fits, and quits with Escape while a stack is falling.
func play_and_quit():
	await begin()
	var report = {"start": standing(), "drawCalls": draw_calls(), "swallowed": []}
	game.hole.consumed_character.connect(func(_person): report.swallowed.append("person"))
	game.hole.consumed.connect(func(body): if body is VehicleBody3D: report.swallowed.append("car"))
	await send("keydown w")
	await frames(200)
	await send("keyup w")
	await frames(30)
	report.byKey = standing()
	await send("mousedown 1")
	await eat_until(1.7)
	await picture("hole_level_played")
	report.drawCalls = max(report.drawCalls, draw_calls())
	await chase(func(): return null if "person" in report.swallowed else nearest(game.find_children("Person*", "CharacterBody3D", true, false)))
	await eat_until(2.3)
	await chase(func(): return game.get_node_or_null("Townsfolk/Car"))
	await chase(func(): return null if standing().falling > 30 else nearest(props().filter(func(prop): return prop.position.y > 1.5 and prop.mass < 10)))
	OS.execute("xdotool", ["key", "Escape"])
	OS.delay_msec(50)
	while not (await root.window_input).is_action_pressed("ui_cancel"):
		pass
	report.end = standing()
	await process_frame # The game takes the key after this script.
	return report


func resume():
	change_scene_to_file("res://hoophole_examples/hole_level/hole_level.tscn")
	await scene_changed
	game = current_scene
	var report = {"resumed": standing(), "news": text_of("News")}
	await frames(90)
	report.later = standing()
	return report


# For a level of the user's own. W is held until the banner shows, and then R starts again.
func play_to_the_end():
	await begin()
	var report = {"start": [text_of("Clock"), text_of("Score"), text_of("News")]}
	await send("keydown w")
	for frame in 900:
		await frames(1)
		if text_of("Banner") != "":
			break
	await send("keyup w")
	await picture("hole_level_over")
	report.merge({"end": text_of("Score"), "banner": text_of("Banner")})
	await send("key r")
	await frames(3)
	game = current_scene
	report.bannerAfterRestart = text_of("Banner")
	return report
