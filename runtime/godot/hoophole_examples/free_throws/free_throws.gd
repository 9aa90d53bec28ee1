extends Node3D
## Free throws. The exported ball is held in the hand, and each throw is a copy of it.

const RANGE: float = 4.225
const HAND_HEIGHT: float = 2.13
const WALK_SPEED: float = 0.8
const SECONDS_TO_FULL_POWER: float = 1.2
## With no power or with all of it, the ball goes this far short of the hoop or beyond it.
const WORST_MISS: float = 1.2
const BALL_LIFETIME: float = 8.0

var _bearing: float = 0.0
var _held_for: float = -1.0 # Negative while nothing is held.
var _thrown: int = 0
var _made: int = 0

@onready var _hoop: HoopholeHoop = $Level/Hoop
@onready var _held_ball: HoopholeBall = $Level/Ball
@onready var _camera: Camera3D = $Camera
@onready var _power: ProgressBar = $Power
@onready var _score: Label = $Score


func _ready() -> void:
	_held_ball.freeze = true
	_held_ball.collision_layer = 0
	_hoop.scored.connect(func(_ball: RigidBody3D) -> void: _made += 1)


func _unhandled_input(event: InputEvent) -> void:
	var button: InputEventMouseButton = event as InputEventMouseButton
	if event.is_echo() or not (event.is_action(&"ui_select") or (button != null and button.button_index == MOUSE_BUTTON_LEFT)):
		return
	if event.is_pressed():
		_held_for = 0.0
	elif _held_for >= 0.0:
		_held_for = -1.0
		_throw(_power.value)


func _process(delta: float) -> void:
	_bearing = clampf(_bearing + Input.get_axis(&"ui_left", &"ui_right") * WALK_SPEED * delta, -1.4, 1.4)
	var outward: Vector3 = _hoop.global_basis.z.rotated(Vector3.UP, _bearing)
	var hand: Vector3 = _hoop.global_position + outward * RANGE
	hand.y = HAND_HEIGHT
	_held_ball.global_position = hand
	_camera.look_at_from_position(hand + outward * 2.6 + Vector3.UP * 0.4, _hoop.global_position + Vector3.DOWN * 0.4)
	if _held_for >= 0.0:
		_held_for += delta
		_power.value = pingpong(_held_for / SECONDS_TO_FULL_POWER, 1.0)
	_score.text = "%d of %d" % [_made, _thrown]


func _throw(power: float) -> void:
	var ball: HoopholeBall = _held_ball.spawn(_held_ball.global_position)
	var onward: Vector3 = (_hoop.global_position - ball.global_position).slide(Vector3.UP).normalized()
	ball.collision_layer = 1
	ball.throw_at(_hoop.global_position + onward * (WORST_MISS * (2.0 * power - 1.0)))
	get_tree().create_timer(BALL_LIFETIME).timeout.connect(ball.queue_free)
	_thrown += 1
