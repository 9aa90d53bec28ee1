# What Godot 4 makes of a hoop's rig and colliders, with no add-on.
extends "trial.gd"


# For each level: its counts of nodes, and where the skin puts each vertex of the net at a time of Swish.
func read_rigs() -> Dictionary:
	var report := {}
	for level_name: String in job.levels:
		open(level_name)
		var player: AnimationPlayer = level.find_child("AnimationPlayer")
		player.play("Swish")
		player.seek(job.time, true)
		var found := {"vertices": skinned_vertices(level.find_child("Hoop_Net"))}
		for type: String in ["Skeleton3D", "CollisionObject3D", "CollisionShape3D", "BoneAttachment3D"]:
			found[type] = level.find_children("*", type).size()
		report[level_name] = found
	return report


# Each vertex of a plain net follows one joint.
func skinned_vertices(net: MeshInstance3D) -> Array:
	var skeleton: Skeleton3D = net.get_node(net.skeleton)
	var arrays := net.mesh.surface_get_arrays(0)
	var vertices := []
	for vertex: int in arrays[Mesh.ARRAY_VERTEX].size():
		var bind: int = arrays[Mesh.ARRAY_BONES][4 * vertex]
		var bone := skeleton.find_bone(net.skin.get_bind_name(bind))
		var to_world := net.global_transform * skeleton.get_bone_global_pose(bone) * net.skin.get_bind_pose(bind)
		vertices.append(list_of(level.to_local(to_world * arrays[Mesh.ARRAY_VERTEX][vertex])))
	return vertices
