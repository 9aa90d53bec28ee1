extends Node3D
## A hole level: eat more than the bots before the time is up. The holes steer themselves, by their exported control.

const SECONDS: float = 120.0
const CAMERA_RATE: float = 5.0

var _holes: Array[HoopholeHole] = []
var _time_left: float = SECONDS

@onready var _level: Node3D = $Level
@onready var _player: HoopholeHole = $Level/You
@onready var _camera: Camera3D = $Camera
@onready var _score: Label = $Score


func _ready() -> void:
	_holes.assign(_level.get_children().filter(func(child: Node) -> bool: return child is HoopholeHole))
	_camera.look_at_from_position(_viewpoint(), _player.global_position)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_text_newline"):
		get_tree().reload_current_scene()


func _process(delta: float) -> void:
	_camera.global_position = _camera.global_position.lerp(_viewpoint(), 1.0 - exp(-CAMERA_RATE * delta))
	_time_left = maxf(0.0, _time_left - delta)
	_holes.sort_custom(func(a: HoopholeHole, b: HoopholeHole) -> bool: return a.consumed_mass > b.consumed_mass)
	_score.text = "%d s" % ceili(_time_left)
	if _time_left == 0.0:
		_level.process_mode = Node.PROCESS_MODE_DISABLED
		_score.text = "You win" if _holes[0] == _player else "%s wins" % _holes[0].name
	for hole: HoopholeHole in _holes:
		_score.text += "\n%s: %d kg" % [hole.name, hole.consumed_mass]


## It draws back as the hole grows.
func _viewpoint() -> Vector3:
	return _player.global_position + Vector3(0.0, 1.0, 0.7) * (8.0 + 4.0 * _player.radius)
