class_name HoopholeHoop
extends Node3D
## A hoop with a live net. Its origin is the centre of the ring.
##
## The net trades impulses with every [HoopholeBall], and with the game's own bodies. Move the hoop by
## setting its transform, and it strikes what is in its way.

@warning_ignore_start("unused_signal") # The simulation emits them.

## [param ball] entered the ring from above and passed wholly under it. It is a [HoopholeBall], or any rigid body whose
## one shape is a sphere.
signal scored(ball: RigidBody3D)
## [param body] began to touch a part. [param role] is [code]rim[/code], [code]bracket[/code], [code]backboard[/code],
## [code]support[/code] or [code]net[/code], and [param impulse] is in N·s.
signal contact(body: Node3D, role: StringName, point: Vector3, impulse: float)
## Its net has moved in this physics frame, or has just come to rest.
signal net_moved

## In newtons.
const COMPLIANCE_LOAD: float = 100.0

## That of its parts and its net.
@export_flags_3d_physics var collision_layer: int = 1:
	set(value):
		collision_layer = value
		_update_parts()
		_play.touch()

@export_group("Rim and board")
@export_range(0.0, 1.0, 0.01) var rim_restitution: float = 0.68:
	set(value):
		rim_restitution = value
		_update_parts()
		_play.touch()
@export_range(0.0, 2.0, 0.01) var rim_friction: float = 0.65:
	set(value):
		rim_friction = value
		_update_parts()
		_play.touch()
@export_range(0.0, 1.0, 0.01) var board_restitution: float = 0.8:
	set(value):
		board_restitution = value
		_update_parts()
		_play.touch()
@export_range(0.0, 2.0, 0.01) var board_friction: float = 0.8:
	set(value):
		board_friction = value
		_update_parts()
		_play.touch()

@export_group("Net")
@export_range(0.005, 50.0, 0.001, "suffix:kg") var net_mass: float = 0.1:
	set(value):
		net_mass = value
		_play.touch()
## Of each of the unseen springs that hold the net's taper.
@export_range(0.0, 10000.0, 1.0, "suffix:N/m") var net_ring_stiffness: float = 100.0:
	set(value):
		net_ring_stiffness = value
		_play.touch()
## The fraction of its velocity that a knot loses in 1/50 s.
@export_range(0.0, 1.0, 0.001) var net_damping: float = 0.02:
	set(value):
		net_damping = value
		_play.touch()
## Multiplied by the ball's.
@export_range(0.0, 2.0, 0.01) var net_friction: float = 0.4:
	set(value):
		net_friction = value
		_play.touch()
## The fraction by which [constant COMPLIANCE_LOAD] would stretch a cord.
@export_range(0.0, 10.0, 0.001) var net_cord_compliance: float = 0.02:
	set(value):
		net_cord_compliance = value
		_play.touch()
## The fraction of stretch beyond which a cord gives no more.
@export_range(0.0, 1.0, 0.001) var net_stretch_limit: float = 0.002:
	set(value):
		net_stretch_limit = value
		_play.touch()
## Against the motion of one end of a cord relative to the other.
@export_range(0.0, 10.0, 0.001, "suffix:N·s/m") var net_cord_damping: float = 0.014:
	set(value):
		net_cord_damping = value
		_play.touch()
@export_range(0.0, 10.0, 0.01) var net_drag_coefficient: float = 1.2:
	set(value):
		net_drag_coefficient = value
		_play.touch()
## Friction with a ball fades below this sliding speed.
@export_range(0.0, 5.0, 0.01, "suffix:m/s") var net_creep_speed: float = 0.8:
	set(value):
		net_creep_speed = value
		_play.touch()
## Makes the cords rods.
@export var cords_resist_compression: bool = false:
	set(value):
		cords_resist_compression = value
		_play.touch()
## Moving the hoop carries the whole net. When this is off, the net trails behind and swings.
@export var carry_net: bool = true:
	set(value):
		carry_net = value
		_play.touch()
@export_range(0.0, 200.0, 0.01, "suffix:m/s²") var gravity: float = 9.81:
	set(value):
		gravity = value
		_play.touch()
@export_range(0.0, 100.0, 0.01, "suffix:kg/m³") var air_density: float = 1.2:
	set(value):
		air_density = value
		_play.touch()

@export_group("Net solver")
## For each step. 0 chooses them by the motion.
@export_range(0, 2000) var net_substeps: int = 0:
	set(value):
		net_substeps = value
		_play.touch()
## A limit on the substeps that the motion chooses, or 0 for none. Fewer save time, and make the cords stretch further.
@export_range(0, 2000) var net_max_substeps: int = 0:
	set(value):
		net_max_substeps = value
		_play.touch()
## The least number of passes over the cords in a step.
@export_range(1, 2000) var solver_iterations: int = 8:
	set(value):
		solver_iterations = value
		_play.touch()
## Whether balls touch the cords as well as the knots.
@export var cord_collisions: bool = true:
	set(value):
		cord_collisions = value
		_play.touch()
## The radius of a knot, as balls meet it.
@export_range(0.0, 0.2, 0.001, "suffix:m") var node_collider_radius: float = 0.008:
	set(value):
		node_collider_radius = value
		_play.touch()
## The fraction of a ball's overlap that one substep removes.
@export_range(0.0, 1.0, 0.01) var ball_push_strength: float = 0.8:
	set(value):
		ball_push_strength = value
		_play.touch()
## A ball whose [member HoopholeBall.layer] is the same passes through the net.
@export_range(0, 31) var net_layer: int = 8:
	set(value):
		net_layer = value
		_play.touch()

## These two are from the world definition, and either may be empty.
@export_storage var goal: Dictionary = {}
@export_storage var net_shape: Dictionary = {}
## The export that it came from, and its id there.
@export_storage var definition: HoopholeDefinition
@export_storage var object_id: int = 0

var _play: HoopholeHoopPlay = HoopholeHoopPlay.new(self)
var _parts: Array[HoopholeHoopPart] = []
var _skin: HoopholeNetSkin


func _notification(what: int) -> void:
	if what == NOTIFICATION_CHILD_ORDER_CHANGED:
		_parts.assign(get_children().filter(func(child: Node) -> bool: return child is HoopholeHoopPart))
		_play.touch()
	elif what == NOTIFICATION_READY:
		_update_parts()
		if not net_shape.is_empty() and _skin == null:
			_skin = HoopholeNetSkin.new(self, net_shape)
			add_child(_skin, false, INTERNAL_MODE_BACK)
	else:
		_play.notify(what)


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## The net's knots in world space, in the order of its skin's joints: row by row, from the rim down.
func knots() -> PackedVector3Array:
	if _play.id == 0 and not _play.settle():
		return global_transform * HoopholeJson.points(net_shape.get("knots", []))
	return global_transform * _play.native.knots(_play.id)


func is_net_asleep() -> bool:
	return net_shape.is_empty() or _play.id == 0 or _play.native.flags_of(_play.id) & HoopholePlay.ASLEEP != 0


## Puts it at a global transform, without the velocity that a move would have.
func teleport(to: Transform3D) -> void:
	global_transform = to
	if _play.id != 0:
		_play.native.teleport(_play.id)
	reset_physics_interpolation()


## Gives each of a skeleton's [param bones] the pose of that knot. [param from_hoop] takes the hoop's axes to the
## skeleton's. [param weight] is 0 for the physics frame before last, and 1 for the last.
func pose_skeleton(skeleton: Skeleton3D, bones: PackedInt32Array, from_hoop: Transform3D, weight: float) -> void:
	if _play.id != 0:
		_play.native.pose_skeleton(_play.id, skeleton, bones, from_hoop, weight)


func parts() -> Array[HoopholeHoopPart]:
	return _parts


func _update_parts() -> void:
	var has_board: bool = false # Any later part of the board is its padding.
	for part: HoopholeHoopPart in _parts:
		part.collision_layer = collision_layer
		if part.role == &"rim" or part.role == &"bracket":
			part.restitution = rim_restitution
			part.friction = rim_friction
		elif part.role == &"backboard" and not has_board:
			has_board = true
			part.restitution = board_restitution
			part.friction = board_friction
