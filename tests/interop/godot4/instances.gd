# How equal objects are drawn.
extends "window.gd"

const VIEW = Vector2i(320, 200)

var twins = [] # A level as it was imported, and the same with Godot drawing each mesh node by itself.


func count_calls():
	lighten()
	var report = {}
	for level_name in job.crowds:
		report[level_name] = await calls_of(level_name)
	return report


func calls_of(level_name):
	open(level_name)
	add_sun(Vector3(0.4, -0.7, -0.5))
	var camera = look(Vector3(-3, 9, 16), Vector3(2, 0, 2))
	await frames(60)
	await picture("%s_%s" % [level_name, RenderingServer.get_current_rendering_method()])
	var report = {"inView": draw_calls(), "triangles": triangles()}
	camera.look_at_from_position(level.to_global(Vector3(0, 5, 90)), level.to_global(Vector3(0, 5, 100)))
	await picture("away")
	report.behind = triangles()
	return report


func triangles():
	return root.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME)


func open_twin(is_instanced):
	var view = SubViewport.new()
	view.size = VIEW
	view.own_world_3d = true
	view.mesh_lod_threshold = 0
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	level = load("res://yard.glb").instantiate()
	level.transform = placement
	for mesh in level.find_children("*", "HoopholeMesh"):
		mesh.instanced = is_instanced
	view.add_child(level)
	add_sun(Vector3(0.6, -0.5, -0.4))
	look(Vector3(1, 2.2, 4), Vector3(1, 0, -0.5)).name = "Camera"
	twins.append(level)


func changed_pixels(a, b):
	var count = 0
	for y in VIEW.y:
		for x in VIEW.x:
			var gap = a.get_pixel(x, y) - b.get_pixel(x, y)
			count += int(max(abs(gap.r), abs(gap.g), abs(gap.b)) > 0.1)
	return count


func painted(colour):
	var material = StandardMaterial3D.new()
	material.albedo_color = colour
	return material


func body_of(yard, prop):
	return yard.find_child(prop + "_Body_LOD0", true, false)


func copy_to(parent, original, place):
	var copy = original.duplicate()
	copy.freeze = true
	parent.add_child(copy)
	copy.global_position = original.owner.to_global(place)


# Through the engine's setter, of which no node is told.
func set_surface(mesh: MeshInstance3D, material):
	mesh.set_surface_override_material(0, material)


func cast_no_shadows(yard):
	for mesh in yard.get_node("Row").find_children("*", "MeshInstance3D"):
		mesh.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF


# The boxes lie on both sides of the distance at which their levels change. The coarser is made larger, so that it shows.
func back_away(yard):
	for mesh in yard.find_children("Box*_LOD1"):
		mesh.scale *= 1.6
	var camera = yard.get_node("Camera")
	var distance = body_of(yard, "Box").visibility_range_end
	camera.fov = 25
	camera.look_at_from_position(yard.to_global(Vector3(1 + 0.8 * distance, 0.6 * distance, 0)), yard.to_global(Vector3(1, 0, 0)))


func go_far_away(yard):
	yard.get_node("Row").position.x += 500
	yard.get_node("Camera").position.x += 500
	for prop in yard.get_node("Row").get_children():
		prop.freeze = true


# Four frames are drawn for each physics frame, so the picture is taken between two of those.
func throw_up_interpolated(yard):
	Engine.physics_ticks_per_second = 15
	physics_interpolation = true
	for prop in yard.get_node("Row").get_children():
		prop.linear_velocity = Vector3(0, 5, 0)


# What a game may do, in turn. Each changes the picture.
func actions():
	return {
		"hide": func(yard): yard.get_node("Row/Box").hide(),
		"show": func(yard): yard.get_node("Row/Box").show(),
		"hide the parent": func(yard): yard.get_node("Row").hide(),
		"show the parent": func(yard): yard.get_node("Row").show(),
		"free": func(yard): yard.get_node("Row/Box_2").free(),
		"duplicate": func(yard): copy_to(yard, yard.get_node("Row/Box"), Vector3(0, 1, 1)),
		"duplicate a city's prop": func(yard): copy_to(yard, yard.get_node("City/City_1"), Vector3(2.5, 0.5, 1)),
		"reparent": func(yard): yard.get_node("Row/Box_3").reparent(yard.get_node("City"), false),
		"give a material": func(yard): body_of(yard, "Box_7").material_override = painted(Color.BLUE),
		"take it away": func(yard): body_of(yard, "Box_7").material_override = null,
		"give a surface one": func(yard): set_surface(body_of(yard, "Box_5"), painted(Color.GREEN)),
		"edit the shared one": func(yard): body_of(yard, "Box").get_active_material(0).albedo_color = Color.MAGENTA,
		"give a mesh": func(yard): body_of(yard, "Box_4").mesh = SphereMesh.new(),
		"scale a mesh": func(yard): body_of(yard, "Box_6").scale *= 1.8,
		"mirror a mesh": func(yard): body_of(yard, "Box_6").scale.y = -3,
		"cast no shadows": cast_no_shadows,
		"leave the camera's layers": func(yard): body_of(yard, "Box").layers = 1 << 20,
		"fall, interpolated": throw_up_interpolated,
		"land": func(_yard): pass,
		"change levels": back_away,
		"go far away": go_far_away,
	}


func pictures(title):
	await picture("window")
	var images = twins.map(func(twin): return twin.get_viewport().get_texture().get_image())
	if OS.has_environment("PICTURES"):
		for index in 2:
			var file = "godot_%s_%s_%d.png" % [RenderingServer.get_current_rendering_method(), title.validate_filename(), index]
			images[index].save_png(OS.get_environment("PICTURES").path_join(file))
	return images


# For each action: how many pixels it changed, and how many then differ between the twins.
func compare_with_nodes():
	lighten()
	open_twin(true)
	open_twin(false)
	var before = (await pictures("start"))[1]
	var report = {}
	var steps = actions()
	for title in steps:
		twins.map(steps[title])
		await frames(40 if title == "land" else 2)
		var images = await pictures(title)
		report[title] = [changed_pixels(before, images[1]), changed_pixels(images[0], images[1])]
		before = images[1]
	return report
