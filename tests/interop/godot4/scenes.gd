extends "trial.gd"


# For each level, its nodes by path: their classes, and the properties that the inspector shows for their scripts.
func describe():
	var report = {}
	for level_name in job.levels:
		open(level_name)
		report[level_name] = {}
		for node in level.find_children("*", "", true, false):
			var found = {"class": node.get_script().get_global_name() if node.get_script() else node.get_class()}
			for property in node.get_property_list():
				if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR:
					found[property.name] = node.get(property.name)
			if node is RigidBody3D:
				found.place = list_of(level.to_local(node.global_position)) + list_of(level.basis.inverse() * node.global_basis.x)
				found.merge({"mass": node.mass, "velocity": list_of(node.linear_velocity), "spin": list_of(node.angular_velocity)})
				found.extras = node.get_meta("extras", {}).get("hoophole")
			if node is MeshInstance3D:
				var faces = node.mesh.get_faces()
				found.area = 0.0
				found.visible = node.is_visible_in_tree()
				found.mesh = node.mesh.get_instance_id()
				found.surfaces = node.mesh.get_surface_count()
				found.ranges = [node.visibility_range_begin, node.visibility_range_end]
				for first in range(0, faces.size(), 3):
					found.area += (faces[first + 1] - faces[first]).cross(faces[first + 2] - faces[first]).length() / 2
			report[level_name][str(level.get_path_to(node))] = found
	return report


# Without the editor's importer, as a game loads what its players made: from a file, or from bytes in either way.
func load_at_run_time():
	var extension = load("res://addons/hoophole/import/gltf_extension.gd")
	GLTFDocument.register_gltf_document_extension(extension.new(), true)
	var reports = {}
	for way in ["file", "bytes", "bare bytes"]:
		var document = GLTFDocument.new()
		var state = GLTFState.new()
		var bytes = FileAccess.get_file_as_bytes(job.path)
		if way == "bytes":
			state.set_meta(extension.BYTES, bytes)
		if way == "file":
			document.append_from_file(job.path, state)
		else:
			document.append_from_buffer(bytes, "", state)
		level = document.generate_scene(state)
		root.add_child(level)
		var report = {"scores": 0, "definition": level.get_node("Hoop").definition.text}
		report.instanced = level.find_children("*", "HoopholeMesh").size()
		level.get_node("Hoop").scored.connect(func(_ball): report.scores += 1)
		await frames(120)
		level.free()
		reports[way] = report
	return reports


# For each level: where each ball and prop is after 1.5 s, if it is still there.
func play_a_while():
	var report = {}
	for level_name in job.levels:
		open(level_name)
		await frames(90)
		report[level_name] = {}
		for body in level.find_children("*", "RigidBody3D"):
			report[level_name][body.name] = list_of(level.to_local(body.global_position))
	return report


# The drawn radius of each of the ball's meshes, once it has been given another.
func resize_ball():
	open(job.level)
	var ball = level.find_child("Ball")
	ball.radius = job.radius
	return ball.find_children("*", "MeshInstance3D").map(func(mesh): return mesh.get_aabb().size.x * mesh.scale.x / 2)


# Whether a navigation mesh that is baked from the level covers each of these points on the ground.
func walkable():
	placement = Transform3D.IDENTITY
	open(job.level)
	var region = NavigationRegion3D.new()
	region.navigation_mesh = NavigationMesh.new()
	root.add_child(region)
	level.reparent(region)
	Engine.print_error_messages = false # Godot warns that baking from any mesh is slow.
	region.bake_navigation_mesh(false)
	Engine.print_error_messages = true
	var mesh = region.navigation_mesh
	var polygons = range(mesh.get_polygon_count()).map(func(index): return Array(mesh.get_polygon(index)).map(func(corner): return mesh.vertices[corner]))
	return job.points.map(func(point): return polygons.any(covers.bind(Vector2(point[0], point[1]))))


func covers(corners, point):
	var plan = PackedVector2Array(corners.map(func(corner): return Vector2(corner.x, corner.z)))
	return corners[0].y < 0.9 and Geometry2D.is_point_in_polygon(point, plan)


# With four drawn frames in each physics frame: how far a knot's bone moves in each, as the ball goes through.
func interpolate_net():
	physics_interpolation = true
	Engine.time_scale = 0.25
	Engine.physics_ticks_per_second = 15
	open(job.level)
	var skeleton = level.find_child("Hoop").find_children("*", "Skeleton3D")[0]
	var bone = skeleton.find_bone("Hoop_Knot_5_0")
	await frames(28)
	await process_frame
	var moves = []
	for frame in 60:
		var before = skeleton.get_bone_pose_position(bone)
		await process_frame
		moves.append(before.distance_to(skeleton.get_bone_pose_position(bone)))
	return moves


# While the level's ball goes through: the scores, and the most that a knot's bone turns.
func watch_net():
	open(job.level)
	var hoop = level.find_child("Hoop")
	var skeleton = hoop.find_children("*", "Skeleton3D")[0]
	var report = {"scores": 0, "turn": 0.0, "offset": 0.0}
	hoop.scored.connect(func(_ball): report.scores += 1)
	for frame in 120:
		await frames(1)
		var bone = skeleton.find_bone("Hoop_Knot_5_0")
		report.turn = max(report.turn, skeleton.get_bone_pose_rotation(bone).angle_to(Quaternion.IDENTITY))
		report.offset = (skeleton.global_transform * skeleton.get_bone_global_pose(bone).origin).distance_to(hoop.knots()[60])
	return report
