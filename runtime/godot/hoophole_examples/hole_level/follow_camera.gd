extends Camera3D
## Follows a hole, and draws back as it grows.

const DIRECTION: Vector3 = Vector3(0.0, 0.77, 0.64)
const STIFFNESS: float = 5.0

var _hole: HoopholeHole


func follow(hole: HoopholeHole) -> void:
	_hole = hole
	look_at_from_position(_place(), hole.global_position)


func _process(delta: float) -> void:
	if _hole != null:
		global_position = global_position.lerp(_place(), 1.0 - exp(-STIFFNESS * delta))


func _place() -> Vector3:
	return _hole.global_position + DIRECTION * (11.0 + 3.5 * _hole.radius)
