@tool
class_name HoopholeOpenings
extends RefCounted
## The circles that one world's holes cut out of its picture, each as x, z and radius. They are worked out once in each
## drawn frame, for all its grounds and wells.

## The size of the array in holes.gdshaderinc.
const _MOST_CIRCLES: int = 64

var holes: Array[HoopholeHole] = []

var _frame: int = -1
var _at_heights: Dictionary[float, PackedVector3Array] = {}
var _overlaps: Dictionary[int, PackedVector3Array] = {} # By a hole's instance id.


## Those that cut a ground.
func in_ground(ground: Node3D) -> PackedVector3Array:
	_refresh()
	var height: float = ground.global_position.y
	if height not in _at_heights:
		var circles: PackedVector3Array = []
		for hole: HoopholeHole in holes:
			if hole.cuts(height):
				circles.append(_circle_of(hole))
		_at_heights[height] = _nearest(circles, ground)
	return _at_heights[height]


## Those of the other holes that cut the wall of a hole's well.
func in_well(hole: HoopholeHole) -> PackedVector3Array:
	_refresh()
	var circles: PackedVector3Array = _overlaps.get(hole.get_instance_id(), PackedVector3Array())
	return _nearest(circles, hole)


## With the holes in the order of their least x, each is compared only with the few that begin before it ends.
func _refresh() -> void:
	if _frame == Engine.get_process_frames():
		return
	_frame = Engine.get_process_frames()
	_at_heights.clear()
	_overlaps.clear()
	var circles: PackedVector3Array = []
	var order: PackedVector2Array = [] # The least x of each, and its index.
	for hole: HoopholeHole in holes:
		circles.append(_circle_of(hole))
		order.append(Vector2(circles[-1].x - hole.radius, order.size()))
	order.sort()
	for place: int in order.size():
		var index: int = int(order[place].y)
		var circle: Vector3 = circles[index]
		for later: int in range(place + 1, order.bsearch(Vector2(circle.x + circle.z, 0.0))):
			var other: int = int(order[later].y)
			if Vector2(circles[other].x - circle.x, circles[other].y - circle.y).length() < circle.z + circles[other].z:
				_note_overlap(holes[index], holes[other], circles[other])
				_note_overlap(holes[other], holes[index], circle)


func _note_overlap(hole: HoopholeHole, other: HoopholeHole, circle: Vector3) -> void:
	if other.cuts(hole.global_position.y):
		var circles: PackedVector3Array = _overlaps.get_or_add(hole.get_instance_id(), PackedVector3Array())
		circles.append(circle)


func _circle_of(hole: HoopholeHole) -> Vector3:
	var centre: Vector3 = hole.get_global_transform_interpolated().origin
	return Vector3(centre.x, centre.z, hole.radius)


## Of too many, those that are nearest to the camera that sees [param node].
func _nearest(circles: PackedVector3Array, node: Node3D) -> PackedVector3Array:
	if circles.size() <= _MOST_CIRCLES:
		return circles
	var camera: Camera3D = node.get_viewport().get_camera_3d()
	var eye: Vector3 = Vector3(camera.global_position.x, camera.global_position.z, 0.0) if camera != null else Vector3.ZERO
	var order: PackedVector2Array = [] # The distance of each, and its index.
	for circle: Vector3 in circles:
		order.append(Vector2(circle.distance_to(eye), order.size()))
	order.sort()
	var nearest: PackedVector3Array = []
	for entry: Vector2 in order.slice(0, _MOST_CIRCLES):
		nearest.append(circles[int(entry.y)])
	return nearest
