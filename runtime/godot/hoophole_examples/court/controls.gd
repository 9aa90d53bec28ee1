extends Node
## Adds the game's input actions, unless the project has its own of the same names.

const KEYS: Dictionary[StringName, Array] = {
	&"court_left": [KEY_A, KEY_LEFT],
	&"court_right": [KEY_D, KEY_RIGHT],
	&"court_forward": [KEY_W, KEY_UP],
	&"court_back": [KEY_S, KEY_DOWN],
	&"court_jump": [KEY_SPACE],
	&"court_shoot": [KEY_J, KEY_X],
	&"court_restart": [KEY_ENTER],
}


func _init() -> void:
	for action: StringName in KEYS:
		if InputMap.has_action(action):
			continue
		InputMap.add_action(action)
		for key: Key in KEYS[action]:
			var event: InputEventKey = InputEventKey.new()
			event.physical_keycode = key
			InputMap.action_add_event(action, event)
