extends Node3D
## A hole level. The holes steer themselves, by their exported control, and the level's rules decide who wins.

## For an export with no rules: eat more than the bots in this many seconds.
const SECONDS: float = 120.0
const CAMERA_RATE: float = 5.0

var _holes: Array[HoopholeHole] = []
var _player: HoopholeHole

@onready var _level: Node3D = $Level
@onready var _rules: HoopholeLevelRules = _level.get_node_or_null(^"LevelRules")
@onready var _camera: Camera3D = $Camera
@onready var _score: Label = $Score
@onready var _banner: Label = $Banner


func _ready() -> void:
	_holes.assign(_level.find_children("*", "HoopholeHole"))
	_player = _holes[maxi(0, _holes.find_custom(_is_players))]
	_camera.look_at_from_position(_viewpoint(), _player.global_position)
	if _rules == null:
		_rules = HoopholeLevelRules.new()
		_rules.time_limit = SECONDS
		_level.add_child(_rules)
	_rules.won.connect(_finish.bind("You win"))
	_rules.lost.connect(_finish.bind("You lose"))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_text_newline"):
		get_tree().reload_current_scene()


func _process(delta: float) -> void:
	_camera.global_position = _camera.global_position.lerp(_viewpoint(), 1.0 - exp(-CAMERA_RATE * delta))
	_holes.sort_custom(func(a: HoopholeHole, b: HoopholeHole) -> bool: return a.consumed_mass > b.consumed_mass)
	var lines: PackedStringArray = []
	if _rules.time_limit > 0.0:
		lines.append("%d s" % ceili(_rules.time_left()))
	if _rules.goal_share > 0.0:
		lines.append("Eaten %d%% of %d%%" % [floori(100.0 * _rules.share_eaten + 1e-4), roundi(100.0 * _rules.goal_share)])
	if _rules.goal_scores > 0:
		lines.append("Baskets %d of %d" % [_rules.scores, _rules.goal_scores])
	for hole: HoopholeHole in _holes:
		lines.append("%s: %d kg" % [hole.name, hole.consumed_mass])
	_score.text = "\n".join(lines)


func _finish(verdict: String) -> void:
	_banner.text = verdict + "\nPress Enter to play again"
	_level.set_deferred(&"process_mode", Node.PROCESS_MODE_DISABLED)


func _is_players(hole: HoopholeHole) -> bool:
	return hole.control == HoopholeHole.Steering.PLAYER


## It draws back as the hole grows.
func _viewpoint() -> Vector3:
	return _player.global_position + Vector3(0.0, 1.0, 0.7) * (8.0 + 4.0 * _player.radius)
