@tool
class_name HoopholeHoopPlay
extends HoopholePlay
## A hoop's part in the simulation. When the game tilts a breakaway rim's hinge, the whole object is tilted, and all
## but its rim is tilted back within it. So the net's pins and the goal follow the rim.

var _hoop: HoopholeHoop
var _hinge: Node3D
var _hinge_at_rest: Transform3D
var _tilt: Transform3D # In the hoop's frame.


func _init(of: HoopholeHoop) -> void:
	super(of)
	_hoop = of


func is_busy() -> bool:
	return is_instance_valid(_hinge)


func prepare(_delta: float) -> void:
	if not is_instance_valid(_hinge) or _hinge.get_parent() != _hoop:
		return
	var tilt: Transform3D = _hinge.transform * _hinge_at_rest.affine_inverse()
	if tilt.is_equal_approx(_tilt):
		return
	for part: HoopholeHoopPart in _hoop.parts():
		if part.role == &"rim":
			part.transform = tilt * _tilt.affine_inverse() * part.transform
	_tilt = tilt
	native.set_offset(id, tilt)
	touch()


func show() -> void:
	_hoop.net_moved.emit()


func static_bodies() -> Array[StaticBody3D]:
	var bodies: Array[StaticBody3D] = []
	bodies.assign(_hoop.parts())
	return bodies


func kept() -> Dictionary:
	return {"hinge": _hinge.transform} if is_instance_valid(_hinge) else {}


func adopt(restored_id: int, kept_values: Dictionary) -> void:
	_find_hinge()
	if is_instance_valid(_hinge):
		_hinge.transform = kept_values.get("hinge", _hinge.transform)
		prepare(0.0)
	super(restored_id, kept_values)


func _parameters() -> Dictionary:
	var colliders: Array[Dictionary] = []
	var exported_colliders: Array = exported().get("colliders", [])
	for part: HoopholeHoopPart in _hoop.parts():
		if HoopholeSolids.is_disabled(part):
			continue
		var pose: Transform3D = _tilt.affine_inverse() * part.transform
		colliders.append(HoopholeWallPlay.collider_at(pose, part.role, part.shape, exported_colliders).merged({
			"restitution": part.restitution, "friction": part.friction,
			"holdsNet": part.holds_net if definition() != null else part.role == &"rim",
		}, true))
	if _hoop.net_shape.is_empty():
		return {"colliders": colliders}
	return {"colliders": colliders, "net": {
		"mass": _hoop.net_mass, "springStiffness": _hoop.net_ring_stiffness, "damping": _hoop.net_damping,
		"friction": _hoop.net_friction, "cordCompliance": _hoop.net_cord_compliance / HoopholeHoop.COMPLIANCE_LOAD,
		"stretchLimit": _hoop.net_stretch_limit, "cordDamping": _hoop.net_cord_damping,
		"dragCoefficient": _hoop.net_drag_coefficient, "creepSpeed": _hoop.net_creep_speed,
		"resistsCompression": _hoop.cords_resist_compression, "carried": _hoop.carry_net, "substeps": _hoop.net_substeps,
		"maxSubsteps": _hoop.net_max_substeps, "passes": _hoop.solver_iterations, "cordCollisions": _hoop.cord_collisions,
		"knotRadius": _hoop.node_collider_radius, "pushStrength": _hoop.ball_push_strength, "layer": _hoop.net_layer,
	}}


func _body() -> Dictionary:
	var body: Dictionary = {}
	if not _hoop.goal.is_empty():
		body["goal"] = _hoop.goal
	if not _hoop.net_shape.is_empty():
		body["net"] = _hoop.net_shape
	return HoopholeJson.patched(body, _parameters())


func _wanted_layers() -> Array[int]:
	return [_hoop.collision_layer, ALL_LAYERS]


func _wanted_environment() -> Array:
	return [] if _hoop.net_shape.is_empty() else _environment_of(Vector3.DOWN * _hoop.gravity, _hoop.air_density)


func _link() -> void:
	super()
	_find_hinge()
	native.set_offset(id, _tilt)


func _find_hinge() -> void:
	if _hinge == null:
		_hinge = _hoop.find_child("*_RimHinge", false, false) as Node3D
		_hinge_at_rest = Transform3D(Basis.IDENTITY, _hinge.position) if _hinge != null else Transform3D.IDENTITY
