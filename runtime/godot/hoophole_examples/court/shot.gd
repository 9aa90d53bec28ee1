extends Node
## Winds up while the shoot key is held, and throws when it is let go. A release at the right moment is on target.

signal taken(distance: float)

const Player = preload("player.gd")
const Hands = preload("hands.gd")

const WIND_UP_TIME: float = 0.9
const BEST_POWER: float = 0.7
const TOLERANCE: float = 0.08
const BACKSPIN: float = 2.0 * TAU

@export var player: Player
@export var hands: Hands
@export var hoop: HoopholeHoop

## From 0 to 1, and 0 between shots.
var power: float = 0.0


func _physics_process(delta: float) -> void:
	if hands.state == Hands.State.EMPTY:
		cancel()
	elif Input.is_action_pressed(&"court_shoot"):
		power = minf(power + delta / WIND_UP_TIME, 1.0)
		hands.raised = true
		player.aim = hoop
	elif power > 0.0:
		_throw()


func cancel() -> void:
	power = 0.0
	player.aim = null


func _throw() -> void:
	var to_hoop: Vector3 = (hoop.global_position - hands.ball.global_position).slide(Vector3.UP)
	var spin: Vector3 = to_hoop.normalized().cross(Vector3.UP) * BACKSPIN
	var degrees: float = clampf(remap(to_hoop.length(), 0.5, 5.0, 82.0, 54.0), 54.0, 85.0)
	var velocity: Vector3 = hands.ball.velocity_to_hit(hoop.global_position, degrees, spin)
	var error: float = move_toward(power - BEST_POWER, 0.0, TOLERANCE)
	hands.let_go(velocity * (1.0 + 0.3 * error), spin)
	taken.emit(to_hoop.length())
