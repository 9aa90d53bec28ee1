@tool
class_name HoopholeJson
extends RefCounted
## Converts between the JSON of a checked world definition and Godot's types.

## Numbers that differ by less than this fraction are equal: a node's properties and a saved scene round them.
const _ROUNDING: float = 1e-6


static func vector2(list: Variant) -> Vector2:
	var numbers: PackedFloat64Array = list
	return Vector2(numbers[0], numbers[1])


static func vector3(list: Variant) -> Vector3:
	var numbers: PackedFloat64Array = list
	return Vector3(numbers[0], numbers[1], numbers[2])


static func points(list: Variant) -> PackedVector3Array:
	var lists: Array = list
	return PackedVector3Array(lists.map(vector3))


static func rotation(list: Variant) -> Basis:
	var numbers: PackedFloat64Array = list
	return Basis(Quaternion(numbers[0], numbers[1], numbers[2], numbers[3]).normalized())


## Of anything that has a "position" and a "rotation".
static func pose(placed: Dictionary) -> Transform3D:
	return Transform3D(rotation(placed["rotation"]), vector3(placed["position"]))


static func list_of(point: Vector3) -> Array:
	return [point.x, point.y, point.z]


static func lists_of(pairs: PackedVector2Array) -> Array:
	return Array(pairs).map(func(pair: Vector2) -> Array: return [pair.x, pair.y])


## The "position" and the "rotation" of a transform.
static func placement_of(transform: Transform3D) -> Dictionary:
	var turn: Quaternion = transform.basis.get_rotation_quaternion().normalized()
	return {"position": list_of(transform.origin), "rotation": [turn.x, turn.y, turn.z, turn.w]}


static func text_of(value: Variant) -> String:
	return JSON.stringify(value, "", false, true)


## The merge patch that gives [param known] the values in [param wanted], but for those that it has within rounding. A
## key that it lacks counts as zero, false or empty.
static func changes(known: Dictionary, wanted: Dictionary) -> Dictionary:
	var patch: Dictionary = {}
	for key: String in wanted:
		if wanted[key] is Dictionary and key in known:
			var known_part: Dictionary = known[key]
			var wanted_part: Dictionary = wanted[key]
			var part: Dictionary = changes(known_part, wanted_part)
			if not part.is_empty():
				patch[key] = part
		elif not are_alike(known[key], wanted[key]) if key in known else wanted[key]:
			patch[key] = wanted[key]
	return patch


## A copy of [param known] with a merge patch applied.
static func patched(known: Dictionary, patch: Dictionary) -> Dictionary:
	var result: Dictionary = known.merged(patch, true)
	for key: String in patch:
		if patch[key] is Dictionary and key in known:
			var known_part: Dictionary = known[key]
			var part: Dictionary = patch[key]
			result[key] = patched(known_part, part)
	return result


static func are_alike(a: Variant, b: Variant) -> bool:
	if is_same(a, b):
		return true
	if (a is float or a is int) and (b is float or b is int):
		var first: float = a
		var second: float = b
		return absf(first - second) <= _ROUNDING * absf(first) + 1e-12
	if a is Array and b is Array:
		var first: Array = a
		var second: Array = b
		return first.size() == second.size() and range(first.size()).all(
				func(index: int) -> bool: return are_alike(first[index], second[index]))
	if a is Dictionary and b is Dictionary:
		var first: Dictionary = a
		var second: Dictionary = b
		return changes(first, second).is_empty()
	return false
