@tool
class_name HoopholeProp
extends RigidBody3D
## A rigid body that stands, tumbles and falls into holes as it does in Hoophole's preview.
##
## The simulation resolves its contacts with every body, so it ignores [member RigidBody3D.physics_material_override].
## An exported one takes its inertia from its export and its mass.

@warning_ignore_start("unused_signal") # The simulation emits them.

## It fell out of the world, and is about to be freed.
signal lost
## It began to sink into [param hole]. It may yet come out.
signal began_falling(hole: HoopholeHole)
## It fell down the hole [param by], which is about to emit [signal HoopholeHole.consumed].
signal swallowed(by: HoopholeHole)
## It hit [param other] hard enough to change its speed by 1 m/s. [param impulse] is in N·s.
signal impact(other: Node3D, point: Vector3, impulse: float)

## Against balls, multiplied by theirs. Props do not bounce off anything else.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.5:
	set(value):
		restitution = value
		_play.touch()
## Multiplied by that of what it touches.
@export_range(0.0, 2.0, 0.01) var friction: float = 0.8:
	set(value):
		friction = value
		if is_inside_tree():
			physics_material_override = HoopholeSurface.prop_material_of(friction)
		_play.touch()
## Hands it to Godot's physics, as a joint or a locked axis does by itself. It is then like a body of the game's own.
@export var use_godot_physics: bool = false:
	set(value):
		use_godot_physics = value
		_play.touch()

## The export that it came from, and its id there.
@export_storage var definition: HoopholeDefinition
@export_storage var object_id: int = 0
## In a scene that was saved with version 0.1 of the add-on: which of its city's meshes it is drawn with.
@export_storage var kind: int = -1

var _play: HoopholePropPlay = HoopholePropPlay.new(self)


func _notification(what: int) -> void:
	if what != NOTIFICATION_TRANSFORM_CHANGED or freeze: # Otherwise the engine wakes it, if the game has moved it.
		_play.notify(what)


func _set(property: StringName, _value: Variant) -> bool:
	_play.watch() # One of the engine's properties is about to change.
	if property == &"center_of_mass" or property == &"center_of_mass_mode":
		_play.touch()
	return false


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## Freezes it, and carries it at the transform of [param hand]. Without a hand, move it yourself. Nothing can push it,
## and it passes through scenery, but it pushes balls and props.
func hold(hand: Node3D = null) -> void:
	_play.hold(hand)


## Lets go of it, with the velocity that it had in the hand.
func release() -> void:
	_play.release()
