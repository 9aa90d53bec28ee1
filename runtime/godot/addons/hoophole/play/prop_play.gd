@tool
class_name HoopholePropPlay
extends HoopholeBodyPlay
## A prop's part in the simulation.

var _prop: HoopholeProp
var _base: Dictionary = {} # Its shape and how its mass is spread: the export's, or else made from the node.
var _is_exported_shape: bool = false


func _init(of: HoopholeProp) -> void:
	super(of)
	_prop = of


func can_claim() -> bool:
	_find_base()
	return _is_exported_shape


## A pool that freezes its props and puts them aside would otherwise add each to what is left to eat.
func is_parked() -> bool:
	return _prop.freeze and not _is_in_hand


func update() -> void:
	super()
	var scale: float = _prop.mass / _base["mass"]
	if _engine_inertia != Vector3.ZERO or not is_equal_approx(scale, 1.0):
		_set_engine_inertia(_prop.inertia * scale)


func _find_base() -> void:
	_base = exported().get("prop", {})
	var shape: Dictionary = _base.get("shape", {})
	_is_exported_shape = not shape.is_empty() and HoopholeSolids.is_as_imported(_prop, shape)
	if _is_exported_shape:
		return
	shape = HoopholeSolids.of(_prop)
	var bounds: AABB = HoopholeSolids.bounds_of(shape)
	var squares: Vector3 = bounds.size * bounds.size
	var of_box: Vector3 = (Vector3.ONE * squares.dot(Vector3.ONE) - squares) * (_prop.mass / 12.0)
	var has_own_inertia: bool = _base.is_empty() and _prop.inertia[_prop.inertia.min_axis_index()] > 0.0
	_base = {
		"shape": shape, "mass": _prop.mass, "centreOfMass": HoopholeJson.list_of(bounds.get_center()),
		"inertia": HoopholeJson.list_of(_prop.inertia if has_own_inertia else of_box), "inertiaAxes": [0, 0, 0, 1],
	}


func _parameters() -> Dictionary:
	var component: Dictionary = {"mass": _prop.mass, "restitution": _prop.restitution, "friction": _prop.friction}
	var scale: float = _prop.mass / _base["mass"]
	var inertia: Array = _base["inertia"]
	component["inertia"] = inertia if is_equal_approx(scale, 1.0) else inertia.map(func(moment: float) -> float: return moment * scale)
	if _prop.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM:
		var is_as_base: bool = _prop.center_of_mass.is_equal_approx(HoopholeJson.vector3(_base["centreOfMass"]))
		component["centreOfMass"] = _base["centreOfMass"] if is_as_base else HoopholeJson.list_of(_prop.center_of_mass)
	return {"prop": component}


func _body() -> Dictionary:
	_find_base()
	return HoopholeJson.patched({"prop": _base}, _parameters())


func _wanted_environment() -> Array:
	return _environment_of(native.gravity_of(id), simulation.roster.environment.y)


func _reach() -> float:
	var shape: Dictionary = _base["shape"]
	return definition().reach_of(object_id()) if _is_exported_shape else HoopholeSolids.reach_of(shape)
