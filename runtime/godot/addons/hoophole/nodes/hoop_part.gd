class_name HoopholeHoopPart
extends AnimatableBody3D
## One collider of a [HoopholeHoop], such as its rim or its board. A body has only one material, so each is a body.

const _MOST_CONTACTS: int = 8

@export_storage var role: StringName
## From the world definition.
@export_storage var shape: Dictionary
## The hoop's own properties replace these for a rim, a bracket and a board.
@export_range(0.0, 1.0, 0.01) var restitution: float = 0.5:
	set(value):
		restitution = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)
@export_range(0.0, 2.0, 0.01) var friction: float = 0.5:
	set(value):
		friction = value
		physics_material_override = HoopholeSurface.material_of(restitution, friction)

## Its exact shape, for balls and the net. It is null for a hull, which balls find through the engine.
var obstacle: HoopholeShapeObstacle

# Jolt estimates each shape's impulse as if no other shape were touched, so they must not be added up.
var _estimates_impulses: bool = ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"


func _ready() -> void:
	PhysicsServer3D.body_set_max_contacts_reported(get_rid(), _MOST_CONTACTS)
	physics_material_override = HoopholeSurface.material_of(restitution, friction)
	if HoopholeShapeObstacle.can_be(shape):
		obstacle = HoopholeShapeObstacle.new(shape)


## Its hoop starts this step at [param frame], and moves at these velocities.
func begin_step(frame: Transform3D, velocity: Vector3, spin: Vector3) -> void:
	if obstacle != null:
		describe_in(obstacle)
		obstacle.axes = frame.basis * basis
		obstacle.origin = frame * position
		obstacle.velocity = velocity + spin.cross(obstacle.origin - frame.origin)
		obstacle.spin = spin


func describe_in(described: HoopholeObstacle) -> void:
	described.node = get_parent()
	described.role = role
	described.restitution = restitution
	described.friction = friction


## Notes the engine's contacts with it in the logs of the bodies concerned, which are by instance id.
func note_contacts(logs: Dictionary[int, HoopholeContactLog]) -> void:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(get_rid())
	var hoop: Node3D = get_parent()
	var shapes_met: Dictionary[int, int] = {} # For each body, the first of this part's shapes that pushed it.
	for index: int in state.get_contact_count():
		var id: int = state.get_contact_collider_id(index)
		if state.get_contact_collider_object(index) is HoopholeBall:
			continue
		var contacts: HoopholeContactLog = logs.get_or_add(id, HoopholeContactLog.new())
		var impulse: Vector3 = state.get_contact_impulse(index)
		if impulse == Vector3.ZERO:
			continue
		var met: int = state.get_contact_local_shape(index)
		if not _estimates_impulses or shapes_met.get_or_add(id, met) == met:
			contacts.note(hoop, role, state.get_contact_collider_position(index), -impulse)
