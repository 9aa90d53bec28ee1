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
		var found := {"vertices": skinned_vertices(level.find_child("Hoop_Net")).map(level.to_local).map(list_of)}
		for type: String in ["Skeleton3D", "CollisionObject3D", "CollisionShape3D", "BoneAttachment3D"]:
			found[type] = level.find_children("*", type).size()
		report[level_name] = found
	return report
