class_name HoopholeJson
extends RefCounted
## Turns the lists of a checked world definition into Godot's types.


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
