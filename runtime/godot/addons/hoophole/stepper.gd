class_name HoopholeStepper
extends Node
## An internal child that steps its parent's [HoopholeWorld] late in each physics frame. It leaves the parent's own
## callbacks and priority free for the game.

const _PRIORITY: int = 10000

var _world: HoopholeWorld


static func attach_to(parent: Node3D) -> void:
	if not Engine.is_editor_hint():
		parent.add_child(HoopholeStepper.new(), false, Node.INTERNAL_MODE_BACK)


func _enter_tree() -> void:
	var parent: Node3D = get_parent()
	_world = HoopholeWorld.of(parent)
	process_physics_priority = _PRIORITY


func _physics_process(delta: float) -> void:
	_world.step(delta)
