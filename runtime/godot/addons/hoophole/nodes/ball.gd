@tool
class_name HoopholeBall
extends RigidBody3D
## A ball that flies, bounces and rolls as it does in Hoophole's preview.
##
## It is a thin shell with air drag and Magnus lift. The simulation resolves its contacts with every body, so it ignores
## [member RigidBody3D.physics_material_override] and needs no [member RigidBody3D.continuous_cd].

@warning_ignore_start("unused_signal") # The simulation emits them.

## It began to touch [param other]. [param role] is [code]rim[/code], [code]bracket[/code], [code]backboard[/code],
## [code]support[/code], [code]net[/code], [code]surface[/code], [code]well[/code], [code]wall[/code] or
## [code]body[/code], and [param impulse] is in N·s.
signal contact(other: Node3D, role: StringName, point: Vector3, impulse: float)
## It fell out of the world, and is about to be freed.
signal lost
## It began to sink into [param hole]. It may yet come out.
signal began_falling(hole: HoopholeHole)

@export_range(0.01, 3.0, 0.001, "suffix:m") var radius: float = 0.12:
	set(value):
		radius = value
		_fit_children()
		_play.touch()
## Multiplied by that of what it hits.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.88:
	set(value):
		restitution = value
		_play.touch()
## Multiplied by that of what it touches.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.75:
	set(value):
		friction = value
		_play.touch()
## The torque against rolling, as a fraction of the normal force times the radius.
@export_range(0.0, 1.0, 0.001) var rolling_resistance: float = 0.02:
	set(value):
		rolling_resistance = value
		_play.touch()
## It passes through a net whose [member HoopholeHoop.net_layer] is the same.
@export_range(0, 31) var layer: int = 0:
	set(value):
		layer = value
		_play.touch()
## It waits in its place for this long, touching nothing, and then sets off with its starting velocity and spin. Launching
## it, moving it or giving it a velocity meanwhile ends the wait.
@export_range(0.0, 3600.0, 0.01, "suffix:s") var launch_delay: float = 0.0:
	set(value):
		launch_delay = value
		_play.touch()
## Hands it to Godot's physics, as a joint or a locked axis does by itself. It is then like a body of the game's own.
@export var use_godot_physics: bool = false:
	set(value):
		use_godot_physics = value
		_play.touch()

@export_group("Air")
@export_range(0.0, 5.0, 0.01) var drag_coefficient: float = 0.5:
	set(value):
		drag_coefficient = value
		_play.touch()
## The limit that a very fast spin approaches.
@export_range(0.0, 5.0, 0.01) var lift_coefficient: float = 0.6:
	set(value):
		lift_coefficient = value
		_play.touch()
@export_range(0.0, 100.0, 0.01, "suffix:kg/m³") var air_density: float = 1.2:
	set(value):
		air_density = value
		_play.touch()

## The radius of its mesh.
@export_storage var exported_radius: float = 0.12
## Its velocity and spin as exported, which are in its parent's axes.
@export_storage var exported_motion: PackedVector3Array = []
## The export that it came from, and its id there.
@export_storage var definition: HoopholeDefinition
@export_storage var object_id: int = 0

var _play: HoopholeBallPlay = HoopholeBallPlay.new(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_fit_children()
	elif what != NOTIFICATION_TRANSFORM_CHANGED:
		_play.notify(what)


func _set(_property: StringName, _value: Variant) -> bool:
	_play.watch() # One of the engine's properties is about to change.
	return false


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## Sets it going from where it is, with a velocity in m/s and a spin in rad/s. A frozen ball is released.
func launch(velocity: Vector3, spin: Vector3 = Vector3.ZERO) -> void:
	_play.set_going(velocity, spin)


## Whether its [member launch_delay] is running.
func is_waiting() -> bool:
	return _play.is_waiting()


## Throws it so that its centre passes through [param target], at [param degrees] above the horizontal and with
## [param backspin] in revolutions per second. Returns false, and does nothing, if no speed does that.
func throw_at(target: Vector3, degrees: float = 55.0, backspin: float = 2.0) -> bool:
	var spin: Vector3 = (target - global_position).cross(Vector3.UP).normalized() * backspin * TAU
	var velocity: Vector3 = velocity_to_hit(target, degrees, spin)
	if velocity != Vector3.ZERO:
		launch(velocity, spin)
	return velocity != Vector3.ZERO


## The velocity at [param degrees] above the horizontal that takes it through [param target], with [param spin] in
## rad/s. It is zero if there is none.
func velocity_to_hit(target: Vector3, degrees: float = 55.0, spin: Vector3 = Vector3.ZERO) -> Vector3:
	return _play.aim(target, deg_to_rad(degrees), spin)


## Adds a copy of it to its parent, at rest at a global position. The copy is visible and not frozen.
func spawn(at: Vector3) -> HoopholeBall:
	var copy: HoopholeBall = duplicate()
	copy.launch(Vector3.ZERO)
	copy.show()
	copy.position = get_parent_node_3d().to_local(at) if get_parent_node_3d() != null else at
	add_sibling(copy, true)
	return copy


## Freezes it, and carries it at the transform of [param hand]. Without a hand, move it yourself. Nothing can push it,
## and it passes through scenery, but it pushes balls and props, and it pushes nets and scores.
func hold(hand: Node3D = null) -> void:
	_play.hold(hand)


## Lets go of it, with the velocity that it had in the hand.
func release() -> void:
	_play.release()


func _fit_children() -> void:
	for child: Node in get_children():
		var collider: CollisionShape3D = child as CollisionShape3D
		if collider != null and collider.shape is SphereShape3D and collider.shape.get(&"radius") != radius:
			var sphere: SphereShape3D = SphereShape3D.new() # Copies of the ball share the old one.
			sphere.radius = radius
			collider.shape = sphere
	for mesh: MeshInstance3D in HoopholeOwnMeshes.parts(self, "Body"):
		mesh.scale = Vector3.ONE * (radius / exported_radius)
