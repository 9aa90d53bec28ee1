# Prints what Godot's importer made of level.glb, and where a ball goes in each throw of throws.json.
extends SceneTree

var throws: Array
var balls := []
var report := {"classes": {}, "paths": []}


func _initialize() -> void:
	var level: Node = load("res://level.glb").instance()
	root.add_child(level)
	describe(level)
	var file := File.new()
	file.open("res://throws.json", File.READ)
	throws = parse_json(file.get_as_text())
	for throw in throws:
		balls.append(add_ball(throw))
		report.paths.append([])


func describe(node: Node) -> void:
	report.classes[node.name] = node.get_class()
	if node is AnimationPlayer:
		report.clips = Array(node.get_animation_list())
	if node is Skeleton:
		report.bones = node.get_bone_count()
	for child in node.get_children():
		describe(child)


func add_ball(throw: Dictionary) -> RigidBody:
	var ball := RigidBody.new()
	var collider := CollisionShape.new()
	collider.shape = SphereShape.new()
	collider.shape.radius = 0.12
	ball.add_child(collider)
	ball.collision_layer = 0  # It meets the level, and not the other balls.
	ball.physics_material_override = PhysicsMaterial.new()
	ball.physics_material_override.bounce = throw.bounce
	ball.translation = Vector3(throw.start.x, throw.start.y, throw.start.z)
	ball.linear_velocity = Vector3(throw.velocity.x, throw.velocity.y, throw.velocity.z)
	root.add_child(ball)
	return ball


func _iteration(_delta: float) -> bool:
	var flying := false
	for index in range(balls.size()):
		if report.paths[index].size() <= throws[index].seconds * Engine.iterations_per_second:
			var at: Vector3 = balls[index].translation
			report.paths[index].append([at.x, at.y, at.z])
			flying = true
	if not flying:
		print("REPORT ", to_json(report))
		quit()
	return false
