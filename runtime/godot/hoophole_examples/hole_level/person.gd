extends CharacterBody3D
## Strolls about, and runs from holes. Falling into one takes no code: the simulation takes the body over.

const WALKING_SPEED: float = 1.2
const RUNNING_SPEED: float = 3.2
const ALARM_DISTANCE: float = 3.0

## How far it may go from its parent's origin, along X and Z.
var reach: Vector3 = Vector3(10.0, 0.0, 10.0)
var shirt: Color = Color.WHITE

var _heading: Vector3 = Vector3.FORWARD.rotated(Vector3.UP, randf() * TAU)
var _stride: float = 0.0

@onready var _simulation: HoopholeSimulation = HoopholeSimulation.of(self)
@onready var _figure: Node3D = $Figure


func _ready() -> void:
	var cloth: StandardMaterial3D = StandardMaterial3D.new()
	cloth.albedo_color = shirt
	($Figure/Shirt as MeshInstance3D).material_override = cloth


func _physics_process(delta: float) -> void:
	var hole: HoopholeHole = _simulation.hole_near(global_position, ALARM_DISTANCE)
	if hole != null:
		_heading = (global_position - hole.global_position).slide(Vector3.UP).normalized()
	elif is_on_wall():
		_heading = get_wall_normal().slide(Vector3.UP).normalized().rotated(Vector3.UP, randf_range(-1.2, 1.2))
	if absf(position.x) > reach.x or absf(position.z) > reach.z:
		_heading = (get_parent_node_3d().global_position - global_position).slide(Vector3.UP).normalized()
	var speed: float = WALKING_SPEED if hole == null else RUNNING_SPEED
	if not _simulation.is_taken_over(self):
		velocity = _heading * speed + velocity.project(Vector3.UP) + get_gravity() * delta
	move_and_slide()
	_animate(speed, delta)


func _animate(speed: float, delta: float) -> void:
	_stride += 6.0 * speed * delta
	_figure.position.y = 0.08 * absf(sin(_stride))
	var turn: float = lerp_angle(_figure.global_rotation.y, atan2(_heading.x, _heading.z), 10.0 * delta)
	_figure.global_rotation = Vector3(0.06 * speed, turn, 0.12 * sin(_stride))
