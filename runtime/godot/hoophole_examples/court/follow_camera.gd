extends Camera3D
## Follows the player from the open end of the court, and keeps the hoop in view.

@export var player: Node3D
@export var hoop: Node3D


func _ready() -> void:
	_follow(1.0)


func _process(delta: float) -> void:
	_follow(1.0 - exp(-4.0 * delta))


func _follow(weight: float) -> void:
	var apart: Vector3 = (player.global_position - hoop.global_position).slide(Vector3.UP)
	var distance: float = 5.0 + absf(apart.x) * 0.22 + maxf(apart.z, 0.0) * 0.12
	var wanted: Vector3 = hoop.global_position + Vector3(apart.x * 0.65, 0.2, maxf(apart.z, 0.0) + distance)
	global_position = global_position.lerp(wanted, weight)
	rotation.x = -0.24
