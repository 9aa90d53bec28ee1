extends Node3D
## Poses the player's limbs. It changes nothing in play.

const Dunk = preload("dunk.gd")
const Hands = preload("hands.gd")
const Limb = preload("limb.gd")

@export var player: CharacterBody3D
@export var hands: Hands
@export var dunk: Dunk

var _stride: float = 0.0

@onready var _arms: Array[Limb] = [$LeftArm, $RightArm]
@onready var _legs: Array[Limb] = [$LeftLeg, $RightLeg]


func _process(delta: float) -> void:
	var speed: float = player.velocity.slide(Vector3.UP).length()
	var weight: float = 1.0 - exp(-40.0 * delta)
	_stride += speed * delta * 2.4
	position.y = lerpf(position.y, -0.1 if hands.state == Hands.State.DRIBBLING else 0.0, weight / 4.0)
	for index: int in 2:
		var side: float = index * 2.0 - 1.0
		var swing: Vector3 = Vector3(0.0, maxf(cos(_stride) * side, 0.0) * 0.7, -sin(_stride) * side) * speed * 0.08
		var foot: Vector3 = Vector3(side * 0.15, 0.09 - position.y, 0.0)
		_legs[index].reach(foot + (swing if player.is_on_floor() else Vector3(0.0, 0.25, 0.15 + side * 0.25)), weight)
		_arms[index].reach(_hand_target(side, swing), weight)


func _hand_target(side: float, swing: Vector3) -> Vector3:
	var ball: Vector3 = to_local(hands.ball.global_position)
	if dunk.grip:
		return to_local(dunk.grip.global_position) + Vector3(side * 0.1, 0.0, 0.0)
	if hands.state == Hands.State.CARRYING:
		return ball + Vector3(side * 0.15, -0.03, 0.04)
	if hands.state == Hands.State.DRIBBLING and side > 0.0:
		return Vector3(ball.x, maxf(ball.y + 0.18, 0.95), ball.z)
	return Vector3(side * 0.36, 0.9 + absf(swing.z) * 0.5, -swing.z - 0.1)
