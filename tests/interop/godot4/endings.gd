# Plays whole levels, for comparison with the preview.
extends "trial.gd"


func is_object(node):
	return node is HoopholeBall or node is HoopholeProp or node is HoopholeHole


# Each event is [type, object, other]. A leg of `job.tour` is a direction for the hole You, or null, and its seconds.
func play_out():
	var events = []
	var note = func(type, object, other): events.append([type, object.name, other.name if other != null else null])
	var objects = level.find_children("*").filter(is_object)
	for node in level.find_children("*"):
		if node is HoopholeHole:
			node.consumed.connect(func(body): note.call("consumed", body, node))
			node.defeated.connect(func(by): note.call("defeated", node, by))
			node.respawned.connect(func(): note.call("respawned", node, null))
		elif node is HoopholeHoop:
			node.scored.connect(func(ball): note.call("score", ball, node))
		elif node is HoopholeBall:
			node.contact.connect(func(other, _role, _point, _impulse): note.call("contact", node, other))
	await physics_frame
	for leg in job.tour:
		if leg[0] != null:
			level.find_child("You").steer(level.basis * vector(leg[0]))
		for frame in roundi(leg[1] * Engine.physics_ticks_per_second):
			if job.get("drift", false) and frame % 50 == 20: # As a game does that keeps its player near the origin.
				level.transform = level.transform.rotated(Vector3.UP, 0.3).translated(Vector3(2, 1, 0))
			await physics_frame
	var places = {}
	for node in objects:
		if is_instance_valid(node) and not node.is_queued_for_deletion():
			places[node.name] = list_of(place_of(node))
	return {"events": events, "places": places}


func play():
	open(job.level)
	return await play_out()


# The level is played for a second. Then a new one is added, late in a physics frame in which the old is being freed.
func restart():
	open(job.level)
	await frames(60)
	var swap = func():
		level.queue_free()
		level = null
		open(job.level)
	swap.call_deferred()
	await process_frame
	return await play_out()


func load_at_run_time():
	GLTFDocument.register_gltf_document_extension(HoopholeGltfExtension.new(), true)
	var document = GLTFDocument.new()
	var state = GLTFState.new()
	document.append_from_file("res://%s.glb" % job.level, state)
	level = document.generate_scene(state)
	root.add_child(level)
	return await play_out()


# In another World3D, beside a level that is a second ahead.
func in_viewport():
	open(job.level)
	await frames(60)
	await process_frame
	var viewport = SubViewport.new()
	viewport.own_world_3d = true
	root.add_child(viewport)
	level = load("res://%s.glb" % job.level).instantiate()
	viewport.add_child(level)
	return await play_out()


# How far any prop has moved, and how many are awake, after ten seconds alone.
func stand():
	open(job.level)
	var props = level.find_children("*", "HoopholeProp")
	var starts = props.map(place_of)
	await frames(600)
	return {"props": props.size(), "awake": props.filter(func(prop): return not prop.sleeping).size(),
			"moved": range(props.size()).map(func(index): return place_of(props[index]).distance_to(starts[index])).max()}
