extends RefCounted
## Keeps the state of play in a file. That covers the props, the holes, the rules, the people and the car.

const PATH: String = "user://hole_level.state"


static func save(simulation: HoopholeSimulation) -> void:
	var state: PackedByteArray = simulation.save_state()
	var file: FileAccess = FileAccess.open(PATH, FileAccess.WRITE)
	if file == null or not file.store_buffer(state):
		push_error("The game could not be saved in %s" % PATH)


## Returns false, and leaves the level at its start, if there is no saved game or it is of another level.
static func resume(simulation: HoopholeSimulation) -> bool:
	if not FileAccess.file_exists(PATH):
		return false
	var state: PackedByteArray = FileAccess.get_file_as_bytes(PATH)
	return simulation.can_load_state(state) and simulation.load_state(state) == OK


static func discard() -> void:
	if FileAccess.file_exists(PATH):
		DirAccess.remove_absolute(PATH)
