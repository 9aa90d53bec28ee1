# How grounds and nets are drawn. One run makes every trial, since a renderer takes seconds to start.
extends "window.gd"


func all():
	lighten()
	var report = {"renderer": RenderingServer.get_current_rendering_method()}
	for level_name in ["cut", "uncut"]:
		report[level_name] = await cut_ground(level_name)
	report.materials = await own_materials()
	report.colours = await net_colours()
	root.size = Vector2i(1152, 648)
	report.cords = await distant_cords()
	return report


func titled(title):
	return "%s_%s" % [title, RenderingServer.get_current_rendering_method()]


# The hole moves and grows. Then a sheet under the ground shows where the sun gets through.
func cut_ground(level_name):
	open(level_name)
	var hole = level.get_node("Hole")
	var spawn = hole.position
	hole.position += Vector3.RIGHT * 4
	hole.radius = 1.5
	add_sun(Vector3.DOWN)
	var camera = look(spawn + Vector3(4, 9, 0.5), hole.position)
	var image = await picture(titled("cut_" + level_name))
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
	image = await picture(titled("shadow_" + level_name))
	report.sunlit = brightness(image, camera, sheet.position + Vector3.RIGHT * 1.3)
	report.shaded = brightness(image, camera, sheet.position + Vector3.RIGHT * 1.8)
	return report


# With no light: the brightness outside and inside a hole, for an unshaded ground and for one that glows.
func own_materials():
	open("cut")
	var hole = level.get_node("Hole")
	var camera = look(hole.position + Vector3(0, 9, 0.5), hole.position)
	var report = []
	for settings in [{"shading_mode": 0}, {"albedo_color": Color.BLACK, "emission_enabled": true, "emission": Color.WHITE}]:
		var material = StandardMaterial3D.new()
		for property in settings:
			material.set(property, settings[property])
		for mesh in level.get_node("Ground").find_children("*", "MeshInstance3D"):
			mesh.material_override = material
		var image = await picture(titled("own_material_%d" % report.size()))
		report.append([brightness(image, camera, hole.position + Vector3.RIGHT * 1.6), brightness(image, camera, hole.position)])
	return report


func open_net_alone():
	open("cut")
	for mesh in level.find_children("*", "MeshInstance3D"):
		mesh.visible = mesh.name.ends_with("_Net")
	return level.find_child("Hoop_Net")


func look_at_net(distance):
	var hoop = level.get_node("Hoop")
	var camera = look(hoop.position + Vector3(0.3, -1, distance), hoop.position)
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color.WHITE
	return camera


# The colours of the pixels at three points of each cord.
func cord_pixels(camera, title):
	var image = await picture(titled(title))
	var knots = level.get_node("Hoop").knots()
	var pixels = []
	for cord in job.cords:
		for along in [0.25, 0.5, 0.75]:
			pixels.append(image.get_pixelv(Vector2i(camera.unproject_position(knots[cord[0]].lerp(knots[cord[1]], along)))))
	return pixels


func mean_cord_colour(camera, title):
	var pixels = await cord_pixels(camera, title)
	var mean = pixels.reduce(func(sum, pixel): return sum + pixel) / pixels.size()
	return [mean.r, mean.g, mean.b]


# The net's colour after its material is edited, after it is given another, and after that is faded out.
func net_colours():
	var net = open_net_alone()
	var camera = look_at_net(2.0)
	await picture(titled("net_white"))
	net.get_active_material(0).albedo_color = Color.BLUE
	var report = {"edited": await mean_cord_colour(camera, "net_edited")}
	net.get_active_material(0).albedo_color = Color.WHITE
	var red = StandardMaterial3D.new()
	red.albedo_color = Color.RED
	net.set_surface_override_material(0, red)
	report.replaced = await mean_cord_colour(camera, "net_replaced")
	red.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	red.albedo_color.a = 0
	report.faded = await mean_cord_colour(camera, "net_faded")
	return report


# The share of points along the cords whose own pixel is drawn, from each distance.
func distant_cords():
	open_net_alone()
	var shares = []
	for distance in [4.2, 12.0]:
		var pixels = await cord_pixels(look_at_net(distance), "cords_%d" % distance)
		shares.append(pixels.filter(func(pixel): return pixel.get_luminance() > 0.2).size() / float(pixels.size()))
	return shares
