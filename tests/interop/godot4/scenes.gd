extends "trial.gd"


# For each level, its nodes by path: their classes, and the properties that the inspector shows for their scripts.
func describe():
	var report = {}
	for level_name in job.levels:
		open(level_name)
		report[level_name] = {}
		for node in level.find_children("*"):
			var found = {"class": node.get_script().get_global_name() if node.get_script() else node.get_class()}
			for property in node.get_property_list():
				if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR:
					found[property.name] = node.get(property.name)
			if node is RigidBody3D:
				found.merge({"mass": node.mass, "velocity": list_of(node.linear_velocity), "spin": list_of(node.angular_velocity)})
				found.extras = node.get_meta("extras", {}).get("hoophole")
			if node is MeshInstance3D:
				var faces = node.mesh.get_faces()
				found.area = 0.0
				found.visible = node.is_visible_in_tree()
				found.ranges = [node.visibility_range_begin, node.visibility_range_end]
				for first in range(0, faces.size(), 3):
					found.area += (faces[first + 1] - faces[first]).cross(faces[first + 2] - faces[first]).length() / 2
			report[level_name][str(level.get_path_to(node))] = found
	return report


# Without the editor's importer, as a game loads what its players made.
func load_at_run_time():
	GLTFDocument.register_gltf_document_extension(load("res://addons/hoophole/import/gltf_extension.gd").new(), true)
	var document = GLTFDocument.new()
	var state = GLTFState.new()
	document.append_from_file(job.path, state)
	level = document.generate_scene(state)
	root.add_child(level)
	var report = {"scores": 0}
	level.get_node("Hoop").scored.connect(func(_ball): report.scores += 1)
	await frames(120)
	return report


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
