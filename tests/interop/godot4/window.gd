# The base of the trials that draw, and of those that take their input from the X server. Set PICTURES to a folder to keep what they saw.
extends "trial.gd"


# Godot reports a sound as leaked unless its audio thread has had time to drop it.
func _finalize():
	OS.delay_msec(300)


func picture(title):
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false # Drawing in software is slow.
	var image = root.get_texture().get_image()
	if OS.has_environment("PICTURES"):
		image.save_png(OS.get_environment("PICTURES").path_join("godot_%s.png" % title))
	return image


# Until a picture is asked for, nothing is drawn, and then only a little.
func lighten():
	RenderingServer.render_loop_enabled = false
	RenderingServer.directional_shadow_atlas_set_size(1024, true)
	RenderingServer.directional_soft_shadow_filter_set_quality(RenderingServer.SHADOW_QUALITY_HARD)
	root.size = Vector2i(480, 270)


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


func draw_calls():
	return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)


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
