# Saved states, packed scenes, and tallies that a game sets itself.
extends "trial.gd"

const FILE = "res://saved.state"

var events = []


func named(node_name):
	return level.find_child(node_name, true, false)


# The game's own things, as its scene has them at the start of every run.
func begin():
	open(job.level)
	var ramp = add_body(box(Vector3(3, 0.2, 3)), Vector3(-8, 1, 8), StaticBody3D.new())
	ramp.rotation.z = 0.1
	add_body(box(Vector3.ONE * 0.3), Vector3(-2, 0.15, 0.6)).name = "Parcel"
	add_body(capsule(0.3, 1.8), Vector3(-6, 0.9, -6), CharacterBody3D.new()).name = "Walker"
	var hand = Node3D.new()
	hand.name = "Hand"
	hand.position = Vector3(5, 1, -5)
	level.add_child(hand)
	for hole in level.find_children("*", "HoopholeHole"):
		hole.consumed.connect(func(body): events.append([body.name, hole.name]))
	named("Hoop").scored.connect(func(ball): events.append([ball.name, "Hoop"]))
	named("You").free_consumed = false


func snapshot():
	var nodes = {}
	for node in level.find_children("*", "Node3D", true, false):
		if (node is RigidBody3D or node is CharacterBody3D or node is HoopholeHole) and not node.is_queued_for_deletion():
			nodes[str(level.get_path_to(node))] = list_of(place_of(node)) + [node.get("radius"), node.get("consumed_mass"), node.get("freeze")]
	var rules = level.get_node("LevelRules")
	return {"nodes": nodes, "knots": Array(named("Hoop").knots()).map(level.to_local).map(list_of), "rules": [rules.time, rules.share_eaten, rules.scores]}


func finish():
	events.clear()
	var report = {"loaded": snapshot()}
	await frames(200)
	return report.merged({"end": snapshot(), "events": events.duplicate()})


# Things are spawned, changed, held, consumed and pooled. The state is saved while a pile falls and a ball is in the net.
func play_until_saved():
	begin()
	await frames(1)
	named("You").steer(level.basis * Vector3.BACK)
	await frames(100)
	var copy = named("Table").duplicate()
	copy.position = Vector3(-8, 2, 8.8)
	copy.mass = 9
	level.add_child(copy, true)
	named("Shot").spawn(level.to_global(Vector3(-8, 2, 7.2))).radius = 0.2
	named("Shot").spawn(level.to_global(Vector3(5, 1, -5))).hold(named("Hand"))
	var visitor = load("res://ball.glb").instantiate()
	level.add_child(visitor, true)
	visitor.global_position = named("Hoop").global_position + Vector3.UP * 2.2
	named("Walker").position.x += 0.5
	named("Tray").reparent(named("Hand"))
	await frames(44)
	var bytes = level.get_node("Ground").simulation().save_state()
	FileAccess.open(FILE, FileAccess.WRITE).store_buffer(bytes)
	return bytes


func save():
	await play_until_saved()
	var pooled = events.filter(func(event): return event[1] == "You").size()
	return {"pooled": pooled, "freed": events.size() - pooled}.merged(await finish())


# In another run of the game, before the first step, with the level somewhere else.
func resume():
	placement = Transform3D(Basis(Vector3.UP, -2), Vector3(-3, 4, 9))
	begin()
	var error = named("You").simulation().load_state(FileAccess.get_file_as_bytes(FILE))
	await frames(1)
	return {"error": error}.merged(await finish())


# In the same run, after more has been eaten and spawned.
func rewind():
	var bytes = await play_until_saved()
	named("Shot").spawn(level.to_global(Vector3(0, 5, 0)))
	await frames(150)
	if job.isDisabled: # As it is behind a game's own menu.
		level.process_mode = Node.PROCESS_MODE_DISABLED
		await frames(5)
	var error = named("You").simulation().load_state(bytes)
	if job.isDisabled:
		await frames(5)
		level.process_mode = Node.PROCESS_MODE_INHERIT
	return {"error": error}.merged(await finish())


func refuse():
	begin()
	await frames(30)
	var simulation = named("You").simulation()
	var bytes = simulation.save_state()
	var damaged = bytes.duplicate()
	damaged[damaged.size() - 50] ^= 1
	await frames(30)
	var before = simulation.save_state()
	var report = {"errors": [PackedByteArray(), bytes.slice(0, -1), damaged].map(simulation.load_state)}
	report.canLoad = [bytes, damaged].map(simulation.can_load_state)
	report.isUnchanged = simulation.save_state() == before
	open("row")
	report.errors.append(named("Hole").simulation().load_state(bytes))
	return report


func eat(crate):
	crate.global_position = named("Hole").global_position + Vector3.UP
	await frames(120)
	return [level.get_node("LevelRules").share_eaten, named("Hole").radius, named("Hole").consumed_count]


func set_tally():
	open(job.level)
	var crates = named("Row").get_children()
	await frames(2)
	for index in 6:
		crates[index].queue_free()
	named("Hole").radius = 1.8
	named("Hole").consumed_count = 6
	named("Hole").consumed_mass = 18
	level.get_node("LevelRules").share_eaten = 0.6
	await frames(5)
	return await eat(crates[6])


func reopen_packed():
	var scene = PackedScene.new()
	level.transform = Transform3D.IDENTITY
	scene.pack(level)
	ResourceSaver.save(scene, "res://packed.tscn")
	open("packed.tscn")


func pack():
	open(job.level)
	for crate in named("Row").get_children().slice(0, 6):
		await eat(crate)
	reopen_packed()
	await frames(5)
	return await eat(named("Row").get_child(0))


# Version 0.1 of the add-on stored no definition, so a scene that was made local with it has only its nodes.
func without_definition():
	open(job.level)
	level.remove_meta(HoopholeDefinition.META)
	for node in level.find_children("*"):
		node.set("definition", null)
		node.set("object_id", 0)
	reopen_packed()
	var scorers = []
	named("Hoop").scored.connect(func(ball): scorers.append(ball.name))
	await frames(120)
	return {"scorers": scorers, "tally": await eat(named("Cone")), "height": named("Crate").position.y}


# As the inspector would, in a scene that inherits the level.
func edit_before_play():
	level = load("res://row.glb").instantiate()
	named("Hole").radius = 0.9
	named("Hole").position.x = 5
	named("Crate").position = Vector3(5, 1, 0) - named("Row").position
	named("Crate").mass = 15
	named("Crate_2").free()
	named("Crate_3").get_node("Shape1").shape = box(Vector3.ONE * 0.2)
	named("Ball").launch_delay = 50
	root.add_child(level)
	await frames(150)
	return [level.get_node("LevelRules").share_eaten, named("Hole").radius, named("Crate_3").position.y, named("Ball").is_waiting()]


# A checkpoint is loaded by the handler of the signal that takes a crate away.
func load_in_handler():
	open(job.level)
	await frames(2)
	var simulation = named("Hole").simulation()
	var bytes = simulation.save_state()
	var loads = []
	named("Hole").consumed.connect(func(_body): loads.append(simulation.load_state(bytes)))
	named("Crate_2").lost.connect(func(): loads.append(simulation.load_state(bytes)))
	await eat(named("Crate"))
	throw(named("Crate_2"), Vector3(0, -99, 40), Vector3.DOWN * 50)
	await frames(200)
	var names = named("Row").get_children().map(func(crate): return String(crate.name))
	names.sort()
	return {"loads": loads, "names": names}


# The game saves as two crates are consumed in one step, and loads that later. Returns how many crates it then has.
func save_in_handler():
	open(job.level)
	var simulation = named("Hole").simulation()
	var saves = []
	named("Hole").consumed.connect(func(_body): saves.append(simulation.save_state()))
	for side in [-1, 1]:
		throw(named("Crate" if side < 0 else "Crate_2"), Vector3(0.4 * side, 1, 0), Vector3.ZERO)
	await frames(120)
	open(job.level)
	named("Hole").simulation().load_state(saves[0])
	await frames(2)
	return [named("Row").get_child_count(), named("Hole").consumed_count]


# The same, but the first one's handler restarts the level and throws its ball.
func restart_in_handler():
	open(job.level)
	var old = level
	named("Hole").consumed.connect(func(_body):
		if level == old:
			old.queue_free()
			level = null
			open(job.level)
			named("Ball").throw_at(named("Hoop").global_position + Vector3(1, 1, 0), 70))
	for side in [-1, 1]:
		throw(named("Crate" if side < 0 else "Crate_2"), Vector3(0.4 * side, 1, 0), Vector3.ZERO)
	await frames(120)
	return [level != old, named("Row").get_child_count()]


# One level fades into the next, which is saved. That state is loaded into a fresh instance of the next.
func after_fade():
	open("mixed")
	level.get_node("LevelRules").free()
	await frames(5)
	var old = level
	level = null
	placement = placement.translated(Vector3.RIGHT * 100)
	open(job.level)
	await frames(5)
	old.free()
	await eat(named("Crate"))
	var bytes = named("Hole").simulation().save_state()
	open(job.level)
	var error = named("Hole").simulation().load_state(bytes)
	await frames(2)
	return [error, named("Row").get_child_count()] + await eat(named("Crate_2"))


# Two crates are consumed in one step, and the handler takes the level out of the tree, as a change of scene does.
func leave_in_handler():
	open(job.level)
	var were_in_tree = []
	named("Hole").consumed.connect(func(body):
		were_in_tree.append(body.is_inside_tree())
		if were_in_tree.size() == 1:
			root.remove_child(level))
	for side in [-1, 1]:
		throw(named("Crate" if side < 0 else "Crate_2"), Vector3(0.4 * side, 1, 0), Vector3.ZERO)
	await frames(120)
	var while_away = were_in_tree.size()
	root.add_child(level)
	await frames(3)
	return [while_away, were_in_tree, named("Row").get_child_count()]


# Instances of one scene get names from Godot. One is eaten, and the checkpoint is loaded three times.
func load_unnamed():
	open(job.level)
	var model = add_body(box(Vector3.ONE * 0.3), Vector3.ZERO)
	model.name = "Parcel"
	model.get_child(0).owner = model
	var scene = PackedScene.new()
	scene.pack(model)
	ResourceSaver.save(scene, "res://parcel.tscn")
	model.free()
	var parcels = Node3D.new()
	parcels.name = "Parcels"
	level.add_child(parcels)
	for index in 3:
		parcels.add_child(load("res://parcel.tscn").instantiate())
		parcels.get_child(index).position = Vector3(index, 0.15, 5)
	await frames(5)
	var simulation = named("Hole").simulation()
	var bytes = simulation.save_state()
	var counts = []
	for attempt in 3:
		if attempt != 1:
			await eat(parcels.get_child(2))
		counts.append(parcels.get_child_count())
		simulation.load_state(bytes)
		await frames(2)
		counts.append(parcels.get_child_count())
	return counts


# The handler freezes each crate and puts it aside. The game is resumed, and one crate is used again.
func pool():
	open(job.level)
	named("Hole").free_consumed = false
	named("Hole").consumed.connect(func(body):
		body.freeze = true
		body.position = Vector3(0, -50, 0))
	await eat(named("Crate"))
	var report = {"share": (await eat(named("Crate_2")))[0]}
	var bytes = named("Hole").simulation().save_state()
	open(job.level)
	var simulation = named("Hole").simulation()
	simulation.load_state(bytes)
	await frames(5)
	var pooled = func(): return named("Row").get_children().filter(simulation.is_consumed).map(func(body): return String(body.name))
	report.resumed = [pooled.call(), level.get_node("LevelRules").share_eaten]
	named("Crate").freeze = false
	throw(named("Crate"), Vector3(5, 1, 0), Vector3.ZERO)
	await frames(90)
	report.reused = [pooled.call(), level.get_node("LevelRules").share_eaten, snappedf(place_of(named("Crate")).y, 0.01)]
	return report


# A hole that pools is freed while a crate and a body of the game's own fall in it. Returns whether each is kept.
func free_pooling_hole():
	open(job.level)
	named("Hole").free_consumed = false
	var bodies = [named("Crate"), add_body(box(Vector3.ONE * 0.3), Vector3(0.5, 0.3, 0))]
	throw(bodies[0], Vector3(-0.4, 0.3, 0), Vector3.ZERO)
	await frames(40)
	var simulation = named("Hole").simulation()
	named("Hole").free()
	await frames(90)
	return bodies.map(func(body): return is_instance_valid(body) and simulation.is_consumed(body))


# The object `job.body` is disabled after `job.after` frames, and saved. Returns its motion some time after it has been
# enabled: with no load, after a load into the level that has played on, and after one into a fresh level.
func disabled_body():
	var motions = []
	var bytes
	for way in ["played", "same", "fresh"]:
		if way != "same":
			open(job.level)
		var body = level.get_node(job.body)
		if way == "played":
			if job.after > 0:
				await frames(job.after)
			body.process_mode = Node.PROCESS_MODE_DISABLED
			await frames(3)
			bytes = body.simulation().save_state()
		else:
			body.simulation().load_state(bytes)
		await frames(3)
		body.process_mode = Node.PROCESS_MODE_INHERIT
		await frames(40)
		motions.append(list_of(place_of(body)) + list_of(body.linear_velocity * level.basis))
	return motions
