class_name HoopholeBot
extends RefCounted
## Chooses where a bot's hole goes: under the nearest rigid body that would fit through it upright.

## It waits this long under a body, or against a fence, before it gives up on that body, and between searches that
## find nothing.
const _PATIENCE: float = 2.0
const _FIRST_SEARCH: float = 4.0
const _WIDEST_SEARCH: float = 4096.0

## The instance id of the body that it is going for, or 0.
var target: int = 0

var _waited: float = 0.0
var _found_none: bool = false
var _skipped: Dictionary[int, bool] = {} # Targets that did not fall in, at the radius below.
var _skipped_at_radius: float = 0.0
var _footprints: Dictionary[int, float] = {} # Of the bodies that were too wide.


## It is not finite when there is nothing to go for.
func choose(hole: HoopholeHole, holes: Array[HoopholeHole], scout: HoopholeScout, delta: float) -> Vector3:
	if hole.radius > 1.1 * _skipped_at_radius:
		_skipped.clear()
		_skipped_at_radius = hole.radius
	var body: RigidBody3D = instance_from_id(target)
	if body != null and not _is_within_reach(body, hole):
		body = null
	if _found_none or hole.play.is_blocked or (body != null and _is_waited_for(body, hole)):
		_waited += delta
	if _waited > _PATIENCE:
		_skipped[target] = true
	if _waited > _PATIENCE or (body == null and not _found_none):
		body = _nearest(hole, holes, scout)
		if body == null and _found_none: # With nothing else left, those that it gave up on get another try.
			_skipped.clear()
		_found_none = body == null
		target = 0 if _found_none else body.get_instance_id()
		_waited = 0.0
	return body.global_position if body != null else Vector3.INF


## It lies over the hole, or keeps ahead of it, as when a body that is wedged in the hole pushes it along.
func _is_waited_for(body: RigidBody3D, hole: HoopholeHole) -> bool:
	var way: Vector3 = (body.global_position - hole.global_position).slide(Vector3.UP)
	return way.length() < hole.radius or body.linear_velocity.dot(way) > way.length() * hole.speed / 2.0


func _is_within_reach(body: RigidBody3D, hole: HoopholeHole) -> bool:
	return body.is_inside_tree() and not body.freeze and hole.depth_of(body.global_position) < 0.0


func _nearest(hole: HoopholeHole, holes: Array[HoopholeHole], scout: HoopholeScout) -> RigidBody3D:
	var claimed: Dictionary[int, bool] = _skipped.duplicate()
	for other: HoopholeHole in holes:
		if other.control == HoopholeHole.Steering.BOT and other.is_open():
			claimed[other.play.bot.target] = true
	var nearest: RigidBody3D = null
	var reach: float = _FIRST_SEARCH
	while nearest == null and reach <= _WIDEST_SEARCH:
		var least: float = reach
		var corner: Vector3 = hole.global_position + Vector3(-reach, 0.01, -reach)
		for hit: Dictionary in scout.in_box(AABB(corner, Vector3(2.0, 0.0, 2.0) * reach + Vector3.UP * 50.0)):
			var node: Node3D = hit["collider"]
			var body: RigidBody3D = node as RigidBody3D
			if body != null and body is not HoopholeBall and body.get_instance_id() not in claimed:
				var distance: float = hole.distance_from_axis(body.global_position)
				if distance < least and _is_within_reach(body, hole) and _fits(body, hole):
					least = distance
					nearest = body
		reach *= 2.0 if reach < 128.0 else 32.0
	return nearest


func _fits(body: RigidBody3D, hole: HoopholeHole) -> bool:
	var id: int = body.get_instance_id()
	var footprint: float = _footprints[id] if id in _footprints else HoopholeBodyMeasure.new(body.get_rid()).footprint
	if footprint >= hole.radius:
		_footprints[id] = footprint
	return footprint < hole.radius
