class_name HoopholeHoopPart
extends AnimatableBody3D
## One collider of a [HoopholeHoop], such as its rim or its board. A body has only one material, so each is a body.

const _MOST_CONTACTS: int = 8
## Touches that follow each other within this many seconds are one contact.
const _CONTACT_MEMORY: float = 0.1

@export_storage var role: StringName
## From the world definition.
@export_storage var shape: Dictionary
## Whether the cords that end in a pin pass through it.
@export_storage var holds_net: bool = false
## The hoop's own properties replace these for a rim, a bracket and a board.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.5:
	set(value):
		restitution = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
		_touch_hoop()
@export_range(0.0, 2.0, 0.01) var friction: float = 0.5:
	set(value):
		friction = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
		_touch_hoop()

var _last_touches: Dictionary[int, int] = {} # The physics frames, by instance id.
var _is_reporting: bool = false
# Jolt estimates each shape's impulse as if no other shape were touched, so they must not be added up.
var _estimates_impulses: bool = ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"


func _ready() -> void:
	physics_material_override = HoopholeSurface.material_of(restitution, friction)


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## For the add-on's own use. Each of the engine's contacts that has just begun, as the arguments of
## [signal HoopholeHoop.contact].
func take_new_contacts() -> Array:
	if not _is_reporting:
		_is_reporting = true
		PhysicsServer3D.body_set_max_contacts_reported(get_rid(), _MOST_CONTACTS)
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(get_rid())
	if state == null or (state.get_contact_count() == 0 and _last_touches.is_empty()):
		return []
	var frame: int = Engine.get_physics_frames()
	for key: int in _last_touches.keys():
		if frame - _last_touches[key] > 1 + _CONTACT_MEMORY * Engine.physics_ticks_per_second:
			_last_touches.erase(key)
	var begun: Dictionary[int, Array] = {} # The shape that it met first, the point and the impulse.
	for index: int in state.get_contact_count():
		var key: int = state.get_contact_collider_id(index)
		var impulse: Vector3 = state.get_contact_impulse(index)
		if impulse == Vector3.ZERO or instance_from_id(key) is not RigidBody3D:
			continue
		if key not in _last_touches:
			begun[key] = [state.get_contact_local_shape(index), state.get_contact_collider_position(index), impulse]
		elif key in begun and not (_estimates_impulses and begun[key][0] != state.get_contact_local_shape(index)):
			begun[key][2] += impulse
		_last_touches[key] = frame
	return begun.keys().map(func(key: int) -> Array:
		var impulse: Vector3 = begun[key][2]
		return [instance_from_id(key), role, begun[key][1], impulse.length()])


func _touch_hoop() -> void:
	if is_inside_tree() and get_parent() is HoopholeHoop:
		var play: HoopholePlay = simulation().roster.play_of(get_parent())
		if play != null:
			play.touch()
