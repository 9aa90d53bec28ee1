extends Node
## Flies a player who is high enough and near enough to the rim, slams the ball through it, and hangs there.

signal slammed

const Player = preload("player.gd")
const Hands = preload("hands.gd")

const RIM_RADIUS: float = 0.25
const RANGE: float = 2.2
## How far under the rim the feet are at the slam. Only a jump from the ramp gets so high.
const DROP: float = 1.55

@export var player: Player
@export var hands: Hands
@export var hoop: HoopholeHoop

## Where the hands hold the rim, or null.
var grip: Node3D

@onready var _hinge: Node3D = hoop.get_node(^"Hoop_RimHinge")


func _physics_process(_delta: float) -> void:
	var from_rim: Vector3 = player.global_position - hoop.global_position
	var away: Vector3 = from_rim.slide(Vector3.UP)
	if hands.state == Hands.State.CARRYING and from_rim.y > -DROP and away.length() < RANGE and away.z > -0.2:
		_dunk((away.normalized() + Vector3.BACK * 0.3).normalized())


func _dunk(side: Vector3) -> void:
	var rim: Vector3 = hoop.global_position
	var stand: Vector3 = rim + side * 0.62 + Vector3.DOWN * DROP
	_take_control(true)
	var tween: Tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_trans(Tween.TRANS_SINE)
	tween.tween_property(player, ^"global_position", stand + Vector3.UP * 0.2, 0.4).set_ease(Tween.EASE_OUT)
	tween.parallel().tween_method(func(weight: float) -> void: player.turn_to(-side, weight), 0.0, 1.0, 0.4)
	tween.parallel().tween_property(hands, ^"position", Vector3(0.15, 2.25, 0.25), 0.35)
	tween.tween_property(hands, ^"position", Vector3(0.0, 1.6, -0.6), 0.1).set_ease(Tween.EASE_IN)
	tween.tween_interval(0.02) # The ball reaches the hands in the next step.
	tween.tween_callback(_slam.bind(side))
	tween.tween_property(player, ^"global_position", stand + Vector3.DOWN * 0.65, 0.22)
	tween.parallel().tween_property(_hinge, ^"rotation:x", 0.2, 0.22)
	tween.tween_interval(0.25)
	tween.tween_callback(_take_control.bind(false))
	tween.tween_property(_hinge, ^"rotation:x", 0.0, 0.7).set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)


func _slam(side: Vector3) -> void:
	hands.let_go(hands.ball.global_position.direction_to(hoop.global_position) * 6.0, Vector3.ZERO)
	grip = Node3D.new()
	_hinge.add_child(grip)
	grip.global_position = hoop.global_position + side * RIM_RADIUS
	slammed.emit()


# Stops the player's own physics, and that of its children: the hands, the shot and this node.
func _take_control(taken: bool) -> void:
	for node: Node in [player] + player.get_children():
		node.set_physics_process(not taken)
	player.velocity = Vector3.ZERO
	if grip:
		grip.queue_free()
		grip = null
