@tool
class_name HoopholeBall
extends RigidBody3D
## A ball that flies, bounces and rolls as it does in Hoophole's preview.
##
## It is a thin shell with air drag and Magnus lift. The add-on resolves its contacts with every body, so it ignores
## [member RigidBody3D.physics_material_override] and needs no [member RigidBody3D.continuous_cd].

## It began to touch [param other]. [param role] is [code]rim[/code], [code]bracket[/code], [code]backboard[/code],
## [code]support[/code], [code]net[/code], [code]surface[/code], [code]well[/code], [code]wall[/code] or
## [code]body[/code], and [param impulse] is in N·s.
signal contact(other: Node3D, role: StringName, point: Vector3, impulse: float)
## It fell out of the world, and is about to be freed.
signal lost

@export_range(0.01, 3.0, 0.001, "suffix:m") var radius: float = 0.12:
	set(value):
		radius = value
		_fit_children()
## Multiplied by that of what it hits.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.88
## Multiplied by that of what it touches.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.75
## The torque against rolling, as a fraction of the normal force times the radius.
@export_range(0.0, 1.0, 0.001) var rolling_resistance: float = 0.02
## It passes through a net whose [member HoopholeHoop.net_layer] is the same.
@export_range(0, 31) var layer: int = 0
## It waits in its place for this long, touching nothing, and then sets off with its starting velocity and spin. Launching
## it, moving it or giving it a velocity meanwhile ends the wait.
@export_range(0.0, 3600.0, 0.01, "suffix:s") var launch_delay: float = 0.0

@export_group("Air")
@export_range(0.0, 5.0, 0.01) var drag_coefficient: float = 0.5
## The limit that a very fast spin approaches.
@export_range(0.0, 5.0, 0.01) var lift_coefficient: float = 0.6
@export_range(0.0, 100.0, 0.01, "suffix:kg/m³") var air_density: float = 1.2

## The radius of its mesh.
@export_storage var exported_radius: float = 0.12
## Its velocity and spin as exported, which are in its parent's axes.
@export_storage var exported_motion: PackedVector3Array = []

## For the add-on's own use, as are the methods after [method spawn].
var play: HoopholeBallPlay = HoopholeBallPlay.new(self)

var _world: HoopholeWorld


func _init() -> void:
	HoopholeStepper.attach_to(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_WORLD:
		_world = HoopholeWorld.of(self)
		_world.balls.append(self)
		PhysicsServer3D.body_set_collision_mask(get_rid(), 0)
	elif what == NOTIFICATION_EXIT_WORLD:
		_world.balls.erase(self)
	elif what == NOTIFICATION_READY:
		_fit_children()


## Sets it going from where it is, with a velocity in m/s and a spin in rad/s. A frozen ball is released.
func launch(velocity: Vector3, spin: Vector3 = Vector3.ZERO) -> void:
	play.wait.cancel()
	_set_going(velocity, spin)


## Whether its [member launch_delay] is running.
func is_waiting() -> bool:
	return play.wait.is_waiting()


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
	var state: HoopholeBallState = HoopholeBallState.new()
	state.read_parameters(self)
	state.position = global_position
	state.spin = spin
	state.gravity = HoopholeWorld.default_gravity(get_world_3d().space) * gravity_scale
	return HoopholeAim.velocity_through(state, target, deg_to_rad(degrees))


## Adds a copy of it to its parent, at rest at a global position. The copy is visible and not frozen.
func spawn(at: Vector3) -> HoopholeBall:
	var copy: HoopholeBall = duplicate()
	copy.launch(Vector3.ZERO)
	copy.show()
	copy.position = get_parent_node_3d().to_local(at) if get_parent_node_3d() != null else at
	add_sibling(copy, true)
	return copy


## Turns the exported throw with its scene, unless the game has given it another.
func start() -> void:
	if exported_motion == PackedVector3Array([linear_velocity, angular_velocity]) and get_parent_node_3d() != null:
		var axes: Basis = get_parent_node_3d().global_basis
		_set_going(axes * linear_velocity, axes * angular_velocity)


func announce_contact(entry: HoopholeContactLog.Entry) -> void:
	var other: Node3D = entry.other()
	if other == null:
		return
	contact.emit(other, entry.role, entry.point, entry.impulse.length())
	var hoop: HoopholeHoop = other as HoopholeHoop
	if hoop != null:
		hoop.contact.emit(self, entry.role, entry.point, entry.impulse.length())
	_announce_to_monitors(&"body_entered", other)


func announce_parting(entry: HoopholeContactLog.Entry) -> void:
	if entry.other() != null:
		_announce_to_monitors(&"body_exited", entry.other())


func leave_world() -> void:
	lost.emit()
	queue_free()


func _set_going(velocity: Vector3, spin: Vector3) -> void:
	exported_motion = []
	freeze = false
	sleeping = false
	linear_velocity = velocity
	angular_velocity = spin
	play.mover.ball.spin = spin # Jolt may cap the one above.


## The engine sees none of its contacts, so it cannot emit these.
func _announce_to_monitors(monitor_signal: StringName, other: Node3D) -> void:
	if contact_monitor:
		emit_signal(monitor_signal, other)
	var body: RigidBody3D = other as RigidBody3D
	if body != null and body.contact_monitor and body is not HoopholeBall:
		body.emit_signal(monitor_signal, self)


func _fit_children() -> void:
	for child: Node in get_children():
		var collider: CollisionShape3D = child as CollisionShape3D
		var mesh: MeshInstance3D = child as MeshInstance3D
		if collider != null and collider.shape is SphereShape3D and collider.shape.get(&"radius") != radius:
			var sphere: SphereShape3D = SphereShape3D.new() # Copies of the ball share the old one.
			sphere.radius = radius
			collider.shape = sphere
		elif mesh != null and mesh.name.ends_with("_Body"):
			mesh.scale = Vector3.ONE * (radius / exported_radius)
