class_name HoopholeHoleCollider
extends RefCounted
## What an open hole's visitors collide with: its wall, and for each ground that it cuts, a patch with the opening in it.
##
## The wall is kinematic, so it carries what has fallen in. A patch is static and is teleported, so it has no velocity
## and its friction drags nothing along.

## Physics layer 32. Only visitors have it in their masks.
const LAYER: int = 1 << 31

var _hole: HoopholeHole
var _space: RID
var _wall: HoopholeServerBody
var _wall_inputs: Array = []
var _patches: Dictionary[RID, HoopholeServerBody] = {} # By their grounds.
var _patch_inputs: Dictionary[RID, Array] = {}
var _reach: float = 0.0


func _init(hole: HoopholeHole, space: RID) -> void:
	_hole = hole
	_space = space
	_wall = HoopholeServerBody.new(space, PhysicsServer3D.BODY_MODE_KINEMATIC, LAYER, hole.global_position, hole)
	PhysicsServer3D.body_set_param(_wall.rid, PhysicsServer3D.BODY_PARAM_FRICTION, HoopholeHole.WALL_FRICTION * 0.8)


## [param visitor_size] is the diameter of the largest visitor, or 0 if there is none.
func update(visitor_size: float, holes: Array[HoopholeHole], grounds: Array[HoopholeGround]) -> void:
	if _hole.play.changed:
		_wall.move_to(_hole.global_position)
	if visitor_size == 0.0:
		_patches.clear()
		_patch_inputs.clear()
		_reach = 0.0
		return
	_reach = maxf(_reach, ceilf(_hole.radius + visitor_size + 0.5))
	_update_wall(holes)
	var cut: Array[RID] = []
	for ground: HoopholeGround in grounds:
		if _hole.cuts(ground.global_position.y) and (
				_hole.distance_from_axis(ground.clamp_to_sides(_hole.global_position)) < _reach):
			cut.append(ground.get_rid())
			_update_patch(ground, holes)
	for ground: RID in _patches.keys():
		if ground not in cut:
			_patches.erase(ground)
			_patch_inputs.erase(ground)


## Its own circle, and those of the other holes that cut at this height within [param reach] of its centre.
func _circles(holes: Array[HoopholeHole], height: float, reach: float) -> PackedVector3Array:
	var circles: PackedVector3Array = [Vector3(0.0, 0.0, _hole.radius)]
	for other: HoopholeHole in holes:
		if other != _hole and _hole.distance_from_axis(other.global_position) < reach + other.radius and other.cuts(height):
			var offset: Vector3 = other.global_position - _hole.global_position
			circles.append(Vector3(offset.x, offset.z, other.radius))
	return circles


func _update_wall(holes: Array[HoopholeHole]) -> void:
	var top: float = -maxf(_hole.wall_top_depth, _hole.contact_activation_depth)
	var circles: PackedVector3Array = _circles(holes, _hole.global_position.y + top, _hole.radius)
	var count: int = maxi(_hole.min_wall_segments,
			mini(ceili(TAU * _hole.radius / _hole.wall_segment_width), _hole.max_wall_segments))
	var inputs: Array = [circles, count, top, _hole.wall_bottom_depth()]
	if inputs != _wall_inputs:
		_wall_inputs = inputs
		_wall.set_mesh(HoopholeCarving.wall(circles, count, top, -_hole.wall_bottom_depth()))


func _update_patch(ground: HoopholeGround, holes: Array[HoopholeHole]) -> void:
	var centre: Vector3 = Vector3(_hole.global_position.x, ground.global_position.y, _hole.global_position.z)
	var key: RID = ground.get_rid()
	if key not in _patches:
		_patches[key] = HoopholeServerBody.new(_space, PhysicsServer3D.BODY_MODE_STATIC, LAYER, centre, ground)
		for parameter: PhysicsServer3D.BodyParameter in [
				PhysicsServer3D.BODY_PARAM_FRICTION, PhysicsServer3D.BODY_PARAM_BOUNCE]:
			PhysicsServer3D.body_set_param(_patches[key].rid, parameter, PhysicsServer3D.body_get_param(key, parameter))
	elif _hole.play.changed:
		_patches[key].move_to(centre)
	var circles: PackedVector3Array = _circles(holes, centre.y, _reach)
	var sides: Array[Plane] = []
	var middle: Vector3 = ground.to_global(Vector3(ground.centre.x, 0.0, ground.centre.y)) - centre
	for axis: int in 2:
		for outward: Vector3 in [ground.global_basis[2 * axis], -ground.global_basis[2 * axis]]:
			var side: Plane = Plane(outward, outward.dot(middle) + ground.size[axis] / 2.0)
			if side.d < 1.5 * _reach:
				sides.append(side)
	var inputs: Array = [circles, sides, _reach]
	if inputs != _patch_inputs.get(key, []):
		_patch_inputs[key] = inputs
		_patches[key].set_mesh(HoopholeCarving.patch(circles, sides, _reach))
