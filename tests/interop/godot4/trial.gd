# The base of each script here. It calls the function that job.json names, and prints what that returns.
extends SceneTree

# Every level is moved and turned, as a game would place it. Jobs and reports are in the level's own axes.
var placement = Transform3D(Basis(Vector3.UP, 0.7), Vector3(11, -2, -7))
var level
var job


func _initialize():
	job = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	seed(1)
	await process_frame
	var report = await call(job.trial)
	print("REPORT ", JSON.stringify(report, "", true, true))
	quit(0 if report != null else 1)


func open(level_name):
	if level != null:
		level.free()
	level = load("res://" + (level_name if level_name.get_extension() else level_name + ".glb")).instantiate()
	level.transform = placement
	root.add_child(level)


func frames(count):
	for frame in count:
		await physics_frame


func vector(list):
	return Vector3(list[0], list[1], list[2])


func list_of(point):
	return [point.x, point.y, point.z]


func place_of(body):
	return level.to_local(body.global_position)


func throw(body, from, velocity, spin = Vector3.ZERO):
	body.global_position = level.to_global(from)
	body.linear_velocity = level.basis * velocity
	body.angular_velocity = level.basis * spin


# A body of the game's own, which knows nothing of Hoophole.
func add_body(shape, at, body = RigidBody3D.new()):
	var collider = CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = at
	level.add_child(body)
	return body


func box(size):
	var shape = BoxShape3D.new()
	shape.size = size
	return shape


func capsule(radius, height):
	var shape = CapsuleShape3D.new()
	shape.radius = radius
	shape.height = height
	return shape


func sphere(radius):
	var shape = SphereShape3D.new()
	shape.radius = radius
	return shape


# In world axes. Each vertex of a plain net follows one joint.
func skinned_vertices(net: MeshInstance3D) -> Array:
	var skeleton: Skeleton3D = net.get_node(net.skeleton)
	var arrays := net.mesh.surface_get_arrays(0)
	var vertices := []
	for vertex: int in arrays[Mesh.ARRAY_VERTEX].size():
		var bind: int = arrays[Mesh.ARRAY_BONES][4 * vertex]
		var bone := skeleton.find_bone(net.skin.get_bind_name(bind))
		var to_world := net.global_transform * skeleton.get_bone_global_pose(bone) * net.skin.get_bind_pose(bind)
		vertices.append(to_world * arrays[Mesh.ARRAY_VERTEX][vertex])
	return vertices
