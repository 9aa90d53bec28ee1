@tool
class_name HoopholeBallPlay
extends HoopholeBodyPlay
## A ball's part in the simulation.

var _ball: HoopholeBall
var _is_launched: bool = false # Its exported throw and its launch delay are then in the past.
## While it waits: its delay, the time at which that began, and its throw in the simulation's axes.
var _wait: Dictionary = {}
## For one that left play meanwhile, as when it is disabled: how long it had waited, and its throw in global axes.
var _paused_wait: Dictionary = {}


func _init(of: HoopholeBall) -> void:
	super(of)
	_ball = of


func set_going(velocity: Vector3, spin: Vector3) -> void:
	_is_launched = true
	_paused_wait = {}
	_ball.exported_motion = []
	super(velocity, spin)
	if is_active and is_waiting():
		simulation.roster.read_now(self)


func is_waiting() -> bool:
	return id != 0 and native.flags_of(id) & WAITING != 0


## The velocity that takes it through [param target], or zero.
func aim(target: Vector3, angle: float, spin: Vector3) -> Vector3:
	if not _ball.is_inside_tree():
		return Vector3.ZERO
	if settle() and native.is_present(id):
		simulation.roster.read_now(self)
	if id != 0 and native.is_present(id):
		return native.aim(id, _ball.global_transform, spin, target, angle)
	var stand_in: HoopholeNative = HoopholeNative.new() # It has no object now, as when it waits in a pool.
	stand_in.open("")
	var copy: int = stand_in.add(HoopholeJson.text_of(_body()), Transform3D.IDENTITY, false)
	var gravity: float = ProjectSettings.get_setting("physics/3d/default_gravity")
	stand_in.set_environment(copy, Vector3.DOWN * gravity * _ball.gravity_scale, _ball.air_density)
	return stand_in.aim(copy, _ball.global_transform, spin, target, angle)


func update() -> void:
	super()
	if is_waiting() and not _wait.is_empty() and _wait["delay"] != _ball.launch_delay:
		_change_delay()
	native.set_reach(id, _ball.radius)
	_set_engine_inertia(Vector3.ONE * (2.0 / 3.0 * _ball.mass * _ball.radius * _ball.radius))


func unlink() -> void:
	if is_waiting() and not _wait.is_empty():
		var axes: Basis = native.frame().basis
		_paused_wait = {"waited": native.time() - _wait["began"], "velocity": axes * _wait["velocity"], "spin": axes * _wait["spin"]}
	super()


func kept() -> Dictionary:
	if id != 0 or is_active:
		return super().merged({"wait": _wait} if is_waiting() else {})
	if not _is_launched:
		return super().merged({"unthrown": [_ball.linear_velocity, _ball.angular_velocity, _ball.exported_motion]})
	return super().merged({"paused_wait": _turned(_paused_wait, native.frame().basis.transposed())})


func adopt(restored_id: int, kept_values: Dictionary) -> void:
	_is_launched = true
	_paused_wait = {}
	_wait = kept_values.get("wait", {})
	super(restored_id, kept_values)


func adopt_without_object(kept_values: Dictionary) -> void:
	super(kept_values)
	var paused_wait: Dictionary = kept_values.get("paused_wait", {})
	_paused_wait = _turned(paused_wait, native.frame().basis)
	if "paused_wait" in kept_values:
		_is_launched = true
	elif "unthrown" in kept_values:
		_is_launched = false
		_ball.linear_velocity = kept_values["unthrown"][0]
		_ball.angular_velocity = kept_values["unthrown"][1]
		_ball.exported_motion = kept_values["unthrown"][2]


func _turned(wait: Dictionary, turn: Basis) -> Dictionary:
	return {} if wait.is_empty() else wait.merged({"velocity": turn * wait["velocity"], "spin": turn * wait["spin"]}, true)


func _change_delay() -> void:
	_wait["delay"] = _ball.launch_delay
	var began: float = _wait["began"]
	var velocity: Vector3 = native.frame().basis * _wait["velocity"]
	var spin: Vector3 = native.frame().basis * _wait["spin"]
	if not native.throw_after(id, _ball.global_transform, velocity, spin, maxf(0.0, began + _ball.launch_delay - native.time())):
		_report("keeps its former delay")


func _parameters() -> Dictionary:
	return {"ball": {
		"radius": _ball.radius, "mass": _ball.mass, "restitution": _ball.restitution, "friction": _ball.friction,
		"dragCoefficient": _ball.drag_coefficient, "liftCoefficient": _ball.lift_coefficient,
		"rollingResistance": _ball.rolling_resistance, "layer": _ball.layer,
	}}


func _wanted_environment() -> Array:
	return _environment_of(native.gravity_of(id), _ball.air_density)


func _reach() -> float:
	return _ball.radius


func _start(is_claim: bool) -> void:
	var velocity: Vector3 = _ball.linear_velocity
	var spin: Vector3 = _ball.angular_velocity
	var delay: float = 0.0 if _is_launched else _ball.launch_delay
	if _ball.exported_motion == PackedVector3Array([velocity, spin]) and _ball.get_parent_node_3d() != null:
		velocity = _ball.get_parent_node_3d().global_basis * velocity
		spin = _ball.get_parent_node_3d().global_basis * spin
	var waited: float = 0.0
	if not _paused_wait.is_empty() and velocity == Vector3.ZERO:
		waited = _paused_wait["waited"]
		velocity = _paused_wait["velocity"]
		spin = _paused_wait["spin"]
		delay = maxf(0.0, _ball.launch_delay - waited)
	_is_launched = true
	_paused_wait = {}
	_ball.exported_motion = []
	var axes: Basis = native.frame().basis
	_wait = {"delay": _ball.launch_delay, "began": native.time() - waited, "velocity": velocity * axes, "spin": spin * axes}
	if not (is_claim and _is_thrown_as_exported(velocity, spin, delay)):
		if not native.throw_after(id, _ball.global_transform, velocity, spin, delay):
			_report("is not thrown")
		native.unlink(id)
		_link()
	native.adopt(id)
	if _ball.freeze:
		native.read_link(id)


func _is_thrown_as_exported(velocity: Vector3, spin: Vector3, delay: float) -> bool:
	var object: Dictionary = definition().object_of(origin)
	var frame: Transform3D = native.frame()
	var exported_delay: float = object.get("launchDelay", 0.0)
	var pose: Transform3D = frame * HoopholeJson.pose(object)
	return is_equal_approx(delay, exported_delay) and _is_near(pose.origin, _ball.global_position) and (
			_is_near(pose.basis.x, _ball.global_basis.x) and _is_near(pose.basis.y, _ball.global_basis.y)) and (
			_is_near(frame.basis * HoopholeJson.vector3(object["velocity"]), velocity)) and (
			_is_near(frame.basis * HoopholeJson.vector3(object["spin"]), spin))


func _is_near(a: Vector3, b: Vector3) -> bool:
	return a.distance_to(b) < 1e-4 + 1e-6 * a.length()
