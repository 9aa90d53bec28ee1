class_name HoopholePlayer
extends Node
## The keys, stick and pointer that steer a player's hole, as an internal child of that. Directions are the camera's.

## The bindings of each action that the project does not define: two keys, and an axis with its sign.
const _DEFAULTS: Dictionary[StringName, Array] = {
	&"hoophole_left": [KEY_A, KEY_LEFT, JOY_AXIS_LEFT_X, -1.0],
	&"hoophole_right": [KEY_D, KEY_RIGHT, JOY_AXIS_LEFT_X, 1.0],
	&"hoophole_forward": [KEY_W, KEY_UP, JOY_AXIS_LEFT_Y, -1.0],
	&"hoophole_back": [KEY_S, KEY_DOWN, JOY_AXIS_LEFT_Y, 1.0],
}

var _is_pointing: bool = false


func _init() -> void:
	for action: StringName in _DEFAULTS:
		if InputMap.has_action(action):
			continue
		InputMap.add_action(action)
		for code: Key in _DEFAULTS[action].slice(0, 2):
			var key: InputEventKey = InputEventKey.new()
			key.physical_keycode = code
			InputMap.action_add_event(action, key)
		var stick: InputEventJoypadMotion = InputEventJoypadMotion.new()
		stick.axis = _DEFAULTS[action][2]
		stick.axis_value = _DEFAULTS[action][3]
		InputMap.action_add_event(action, stick)


## A press on the game's own controls never arrives here.
func _unhandled_input(event: InputEvent) -> void:
	var button: InputEventMouseButton = event as InputEventMouseButton
	if button != null and button.button_index == MOUSE_BUTTON_LEFT:
		_is_pointing = button.pressed


## Level, in world axes, and at most 1 long.
func direction() -> Vector3:
	var pressed: Vector2 = Input.get_vector(&"hoophole_left", &"hoophole_right", &"hoophole_forward", &"hoophole_back")
	var camera: Camera3D = get_viewport().get_camera_3d()
	var right: Vector3 = camera.global_basis.x.slide(Vector3.UP).normalized() if camera != null else Vector3.RIGHT
	return right * pressed.x + right.cross(Vector3.UP) * pressed.y


## The point under the held pointer, level with [param hole_position]. It is not finite when there is none.
func target(hole_position: Vector3) -> Vector3:
	var camera: Camera3D = get_viewport().get_camera_3d()
	_is_pointing = _is_pointing and Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
	if not _is_pointing or camera == null:
		return Vector3.INF
	var pointer: Vector2 = get_viewport().get_mouse_position()
	var hit: Variant = Plane(Vector3.UP, hole_position).intersects_ray(
			camera.project_ray_origin(pointer), camera.project_ray_normal(pointer))
	return hit if hit != null else Vector3.INF
