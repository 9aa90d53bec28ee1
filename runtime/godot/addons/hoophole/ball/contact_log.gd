class_name HoopholeContactLog
extends RefCounted
## Turns one body's touches into contacts. Touches of one node and role that follow each other closely are one contact,
## whose impulse is that of its first step.

const _MEMORY: float = 0.1

class Entry:
	var other_id: int
	var role: StringName
	var point: Vector3
	var impulse: Vector3
	var quiet_for: float = 0.0
	var is_new: bool = true

	## Null once it has been freed.
	func other() -> Node3D:
		return instance_from_id(other_id)

var _entries: Array[Entry] = []


func note(other: Node3D, role: StringName, point: Vector3, impulse: Vector3) -> void:
	var id: int = other.get_instance_id() if other != null else 0
	for entry: Entry in _entries:
		if entry.other_id == id and entry.role == role:
			entry.quiet_for = 0.0
			entry.impulse += impulse
			return
	var begun: Entry = Entry.new()
	begun.other_id = id
	begun.role = role
	begun.point = point
	begun.impulse = impulse
	_entries.append(begun)


## Ends a step, and appends the contacts that began in it and those that have lapsed.
func finish_step(delta: float, begun: Array[Entry], ended: Array[Entry]) -> void:
	for entry: Entry in _entries:
		if entry.is_new:
			begun.append(entry)
		entry.is_new = false
		entry.quiet_for += delta
		if entry.quiet_for > _MEMORY + delta:
			ended.append(entry)
	for entry: Entry in ended:
		_entries.erase(entry)


func is_empty() -> bool:
	return _entries.is_empty()
