extends Node3D
## Keeps the score for one minute, which is the time limit in court.json.

const Dunk = preload("dunk.gd")
const Hud = preload("hud.gd")
const Shot = preload("shot.gd")

const THREE_POINT_DISTANCE: float = 6.6

static var best: int = 0

var score: int = 0
var _worth: int = 2
var _cheer: String = "Basket!"

@onready var _hoop: HoopholeHoop = $Level/Hoop
@onready var _rules: HoopholeLevelRules = $Level/LevelRules
@onready var _shot: Shot = $Player/Shot
@onready var _dunk: Dunk = $Player/Dunk
@onready var _hud: Hud = $Hud


func _ready() -> void:
	_shot.taken.connect(_on_shot_taken)
	_dunk.slammed.connect(_on_slammed)
	_hoop.scored.connect(_on_scored)
	_rules.won.connect(_on_time_up)


func _process(_delta: float) -> void:
	_hud.show_state(score, _rules.time_left(), _shot.power)
	if Input.is_action_just_pressed(&"court_restart"):
		get_tree().reload_current_scene()


func _on_shot_taken(distance: float) -> void:
	_worth = 3 if distance > THREE_POINT_DISTANCE else 2
	_cheer = "From downtown!" if _worth == 3 else "Basket!"


func _on_slammed() -> void:
	_worth = 4
	_cheer = "Slam dunk!"


func _on_scored(_scorer: RigidBody3D) -> void:
	if _rules.time_left() > 0.0:
		score += _worth
		_hud.announce("%s +%d" % [_cheer, _worth], 1.2)


func _on_time_up() -> void:
	best = maxi(best, score)
	_hud.announce("Time! %d points, best %d\nPress Enter to play again" % [score, best], 3600.0)
