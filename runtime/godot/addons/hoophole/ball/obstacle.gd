class_name HoopholeObstacle
extends RefCounted
## Something that a ball can hit during one step. It moves in a straight line, and does not turn.

## What contact signals report.
var node: Node3D
var role: StringName = &"body"
var restitution: float = 1.0
var friction: float = 1.0

## The point about which [member spin] acts, at the start of the step.
var origin: Vector3
var velocity: Vector3
var spin: Vector3
## Zero for whatever a ball cannot push.
var inverse_mass: float = 0.0
var inverse_inertia: Basis
## A sleeping body does not give way until a ball bounces off it.
var asleep: bool = false
## What balls have given it in this step.
var impulse: Vector3
var angular_impulse: Vector3


func gives_way() -> bool:
	return inverse_mass > 0.0 and not asleep


## Appends a contact for each part of its surface that is within [param _reach] of a ball's centre, at [param _time]
## from the start of the step.
func probe(_centre: Vector3, _radius: float, _reach: float, _time: float, _found: Array[HoopholeContact]) -> void:
	pass
