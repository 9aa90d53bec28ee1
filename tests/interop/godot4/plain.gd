# An export in a project with no add-on, set up as docs/engines/godot.md says.
extends "trial.gd"


func first_body():
	return level.find_children("*", "RigidBody3D", true, false)[0]


func read_ball():
	placement = Transform3D.IDENTITY
	open(job.level)
	var ball = first_body()
	return {"mass": ball.mass, "velocity": list_of(ball.linear_velocity), "extras": ball.get_meta("extras").hoophole}


func follow_the_manual():
	open(job.level)
	var ball = first_body()
	var values = ball.get_meta("extras").hoophole
	ball.physics_material_override = PhysicsMaterial.new()
	ball.physics_material_override.bounce = values.restitution
	ball.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	var ground = level.get_node("Ground")
	ground.physics_material_override = PhysicsMaterial.new()
	ground.physics_material_override.absorbent = true
	ground.physics_material_override.bounce = values.restitution * (1 - job.groundRestitution)
	await frames(45)
	var highest = 0
	for frame in 40:
		await physics_frame
		highest = max(highest, ball.position.y - 0.12)
	return highest
