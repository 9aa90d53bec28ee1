# Trials that draw, and that take their input from the X server. Set PICTURES to a folder to keep what they saw.
extends "trial.gd"


func picture(title):
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false # Drawing in software is slow.
	var image = root.get_texture().get_image()
	if OS.has_environment("PICTURES"):
		image.save_png(OS.get_environment("PICTURES").path_join("godot_%s.png" % title))
	return image


func send(words):
	OS.execute("xdotool", words.split(" "))
	OS.delay_msec(50)
	await process_frame


func point_at(share):
	var pixel = root.position + Vector2i(share * Vector2(root.size))
	await send("mousemove %d %d" % [pixel.x, pixel.y])


func start(example):
	change_scene_to_file("res://hoophole_examples/%s/%s.tscn" % [example, example])
	await scene_changed
	await point_at(Vector2(0.5, 0.5))
	await picture(example)
	return current_scene


func shoot(game, press, release, power):
	await send(press)
	for frame in 120:
		await process_frame
		if game.get_node("Power").value >= power:
			break
	await send(release)
	await frames(66)
	await picture("shot_%d" % (100 * power))
	await frames(120)
	return game.get_node("Score").text


func free_throws():
	var game = await start("free_throws")
	var scores = [await shoot(game, "keydown space", "keyup space", 0.485)]
	await send("keydown Right")
	await frames(45)
	await send("keyup Right")
	scores.append(await shoot(game, "mousedown 1", "mouseup 1", 0.1))
	scores.append(await shoot(game, "mousedown 1", "mouseup 1", 0.495))
	return {"scores": scores, "walked": game.get_node("Level/Ball").position.x}


func draw_calls():
	return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)


func hole_level():
	var game = await start("hole_level")
	var hole = game.get_node("Level/You")
	var from = hole.position
	await send("keydown w")
	await frames(90)
	await send("keyup w")
	await frames(20)
	var report = {"byKey": list_of(hole.position - from)}
	from = hole.position
	await point_at(Vector2(0.8, 0.5))
	await send("mousedown 1")
	await frames(200)
	await picture("hole_level_played")
	await send("mouseup 1")
	await frames(90)
	report.merge({"byPointer": list_of(hole.position - from), "eaten": hole.consumed_count, "drawCalls": draw_calls()})
	game.set_process(false)
	game.get_node("Camera").look_at_from_position(Vector3(0, 70, 50), Vector3.ZERO)
	await picture("whole_city")
	report.drawCallsOfAll = draw_calls()
	return report


# The example with a level that has rules. W is held until the banner shows, and then Enter starts again.
func hole_level_to_the_end():
	var game = await start("hole_level")
	var report = {"start": game.get_node("Score").text}
	await send("keydown w")
	for frame in 900:
		await frames(1)
		if game.get_node("Banner").text != "":
			break
	await send("keyup w")
	await picture("hole_level_over")
	report.merge({"end": game.get_node("Score").text, "banner": game.get_node("Banner").text})
	await send("key Return")
	await frames(3)
	report.bannerAfterEnter = current_scene.get_node("Banner").text
	return report


func look(from, at):
	var camera = Camera3D.new()
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	level.add_child(camera)
	camera.look_at_from_position(level.to_global(from), level.to_global(at))
	camera.make_current()
	return camera


func add_sun(direction):
	var sun = DirectionalLight3D.new()
	sun.shadow_enabled = true
	sun.directional_shadow_max_distance = 20
	level.add_child(sun)
	sun.look_at(sun.global_position + level.basis * direction, Vector3.RIGHT)
	return sun


func brightness(image, camera, point):
	return image.get_pixelv(Vector2i(camera.unproject_position(level.to_global(point)))).get_luminance()


# The hole moves and grows. Then a sheet under the ground shows where the sun gets through.
func cut_ground():
	open(job.level)
	var hole = level.get_node("Hole")
	var spawn = hole.position
	hole.position += Vector3.RIGHT * 4
	hole.radius = 1.5
	var sun = add_sun(Vector3.DOWN)
	var camera = look(spawn + Vector3(4, 9, 0.5), hole.position)
	var image = await picture("cut_" + job.level)
	var inside = hole.position + Vector3.RIGHT * 0.5
	var report = {"spawn": brightness(image, camera, spawn), "inside": brightness(image, camera, inside)}
	report.outside = brightness(image, camera, hole.position + Vector3.RIGHT * 1.6)
	hole.hide()
	var sheet = MeshInstance3D.new()
	sheet.mesh = PlaneMesh.new()
	sheet.mesh.size = Vector2(10, 10)
	sheet.position = hole.position + Vector3.DOWN * 3
	level.add_child(sheet)
	camera = look(hole.position + Vector3(0, -0.5, 4), sheet.position)
	image = await picture("shadow_" + job.level)
	report.sunlit = brightness(image, camera, sheet.position + Vector3.RIGHT * 1.3)
	report.shaded = brightness(image, camera, sheet.position + Vector3.RIGHT * 1.8)
	sun.free()
	return report


# With no light: the brightness outside and inside a hole, for an unshaded ground and for one that glows.
func own_materials():
	open(job.level)
	var hole = level.get_node("Hole")
	var camera = look(hole.position + Vector3(0, 9, 0.5), hole.position)
	var report = []
	for settings in [{"shading_mode": 0}, {"albedo_color": Color.BLACK, "emission_enabled": true, "emission": Color.WHITE}]:
		var material = StandardMaterial3D.new()
		for property in settings:
			material.set(property, settings[property])
		for mesh in level.get_node("Ground").find_children("*", "MeshInstance3D"):
			mesh.material_override = material
		level.get_node("Ground").refresh_materials()
		var image = await picture("own_material_%d" % report.size())
		report.append([brightness(image, camera, hole.position + Vector3.RIGHT * 1.6), brightness(image, camera, hole.position)])
	return report


# The share of points along the cords whose own pixel is drawn, from each distance.
func distant_cords():
	open(job.level)
	var hoop = level.get_node("Hoop")
	for mesh in level.find_children("*", "MeshInstance3D"):
		mesh.visible = mesh.name.ends_with("_Net")
	var shares = []
	for distance in [4.2, 12.0]:
		var camera = look(hoop.position + Vector3(0.3, -1, distance), hoop.position)
		camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
		camera.environment.ambient_light_color = Color.WHITE
		var image = await picture("cords_%d" % distance)
		var knots = hoop.knots()
		var drawn = 0
		for cord in job.cords:
			for along in [0.25, 0.5, 0.75]:
				drawn += int(brightness(image, camera, level.to_local(knots[cord[0]].lerp(knots[cord[1]], along))) > 0.2)
		shares.append(drawn / (3.0 * job.cords.size()))
	return shares


# For the manual: hoop.glb under a grey sky and one sun.
func portrait():
	placement = Transform3D.IDENTITY
	open("hoop")
	var camera = look(vector(job.eye), vector(job.target))
	camera.fov = job.fieldOfView
	camera.environment.background_mode = Environment.BG_SKY
	camera.environment.sky = Sky.new()
	camera.environment.sky.sky_material = ProceduralSkyMaterial.new()
	for part in ["sky_top", "sky_horizon", "ground_horizon", "ground_bottom"]:
		camera.environment.sky.sky_material.set(part + "_color", Color(0.38, 0.38, 0.38).linear_to_srgb())
	add_sun(Vector3(0.42, -0.71, -0.57))
	level.get_child(-1).light_energy = 0.3
	await frames(2)
	await picture("portrait")
	return {}
