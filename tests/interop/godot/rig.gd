# Prints where Godot 3 puts each vertex of the net in level.glb, at a time of Swish.
extends SceneTree

var level: Node


func _initialize() -> void:
	level = load("res://level.glb").instance()
	root.add_child(level)


func _iteration(_delta: float) -> bool:
	var player: AnimationPlayer = level.find_node("AnimationPlayer")
	player.play("Hoop_Swish" if player.has_animation("Hoop_Swish") else "Swish")
	player.seek(0.3, true)
	var net: MeshInstance = level.find_node("Hoop_Net")
	var skeleton: Skeleton = net.get_node(net.skeleton)
	var arrays := net.mesh.surface_get_arrays(0)
	var vertices := []
	for vertex in arrays[Mesh.ARRAY_VERTEX].size():
		var bind: int = arrays[Mesh.ARRAY_BONES][4 * vertex] # Each vertex of a plain net follows one joint.
		var bone_pose := skeleton.get_bone_global_pose(skeleton.find_bone(net.skin.get_bind_name(bind)))
		var at: Vector3 = net.global_transform * bone_pose * net.skin.get_bind_pose(bind) * arrays[Mesh.ARRAY_VERTEX][vertex]
		vertices.append([at.x, at.y, at.z])
	print("REPORT ", to_json(vertices))
	quit()
	return false
