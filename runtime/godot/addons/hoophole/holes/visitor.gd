class_name HoopholeVisitor
extends RefCounted
## A rigid body that is over a hole or in one. While it is, it collides with the holes' own colliders in place of the
## grounds that they cut.

## The caps on what a moving hole gives a body, in m/s. A fast edge would otherwise throw things metres into the air.
const _FASTEST_SHOVE: float = 4.5
const _FASTEST_LIFT: float = 2.0
const _FASTEST_WHIRL: float = 3.0
## A body that rests on the wall may overlap it by this much.
const _SLACK: float = 0.025
## A body that falls less than this in a step needs no help to land, and any other lands this deep.
const _SOFT_FALL: float = 0.01
const _LANDING_DEPTH: float = 0.0002

var body: RigidBody3D
var measure: HoopholeBodyMeasure
var state: PhysicsDirectBodyState3D
## The holes that it is over or in, in this step.
var holes: Array[HoopholeHole] = []
var is_falling: bool = false
## The hole that it is falling down, which may since have closed or been freed.
var captor: HoopholeHole
var is_consumed: bool = false

var _rid: RID
var _opening_height: float
var _consume_height: float
var _excepted: Array[RID] = []
var _is_swapped: bool = false
var _was_shoved: bool = false
var _is_landing: bool = false
var _velocity_before: Vector3
var _spin_before: Vector3


func _init(of: RigidBody3D) -> void:
	body = of
	_rid = body.get_rid()
	state = PhysicsServer3D.body_get_direct_state(_rid)
	measure = HoopholeBodyMeasure.new(_rid)


func is_in_play() -> bool:
	return is_instance_valid(body) and body.is_inside_tree() and not body.freeze and (
			PhysicsServer3D.body_get_space(_rid).is_valid())


func centre() -> Vector3:
	return state.transform.origin + state.center_of_mass


func top() -> float:
	return centre().y + measure.extents(state.transform.basis).x


func bottom() -> float:
	return centre().y - measure.extents(state.transform.basis).y


## Looks at what the engine's last step did to it. Returns true when that took it to the depth of consumption.
func follow(all_holes: Array[HoopholeHole]) -> bool:
	body.force_update_transform() # A position that the game has just set reaches the server only later.
	var at: Vector3 = centre()
	if _was_shoved:
		_limit_kick()
	if is_falling and at.y >= _opening_height:
		is_falling = false
		is_consumed = false
		captor = null
	var holder: HoopholeHole = _holder_of(at, all_holes)
	if holder != null:
		is_falling = true
		captor = holder
		_opening_height = holder.play.centre.y
		_consume_height = _opening_height - holder.consume_depth
		_keep_inside(at, all_holes)
	if is_falling and not is_consumed and top() <= _consume_height:
		is_consumed = true
		return true
	return false


## Prepares it for the engine's next step, once [member holes] is listed.
func prepare(grounds: Array[HoopholeGround], delta: float) -> void:
	var wakes: bool = not _is_swapped or holes.any(func(hole: HoopholeHole) -> bool: return hole.play.changed)
	if wakes and state.sleeping:
		state.sleeping = false
	_is_swapped = true
	if body is HoopholeBall: # It meets holes by itself.
		return
	if not holes.is_empty():
		var cut: Array[RID] = []
		for ground: HoopholeGround in grounds:
			var height: float = ground.global_position.y
			if ground.collision_layer & body.collision_mask != 0 and holes.any(
					func(hole: HoopholeHole) -> bool: return hole.cuts(height)):
				cut.append(ground.get_rid())
		_except(cut)
	var meets_holes: bool = not _excepted.is_empty() or is_falling
	var mask: int = body.collision_mask | (HoopholeHoleCollider.LAYER if meets_holes else 0)
	if PhysicsServer3D.body_get_collision_mask(_rid) != mask:
		PhysicsServer3D.body_set_collision_mask(_rid, mask)
	var pull: float = HoopholeHole.pull_at(centre(), holes)
	if pull > 0.0 and not state.sleeping:
		state.apply_central_force(Vector3.DOWN * (pull * body.mass))
	_land_softly(pull, delta)


## Comes last before the engine's step.
func remember_motion() -> void:
	_velocity_before = state.linear_velocity
	_spin_before = state.angular_velocity
	var lowest: float = bottom()
	_was_shoved = body is not HoopholeBall and holes.any(func(hole: HoopholeHole) -> bool:
		return hole.velocity != Vector3.ZERO and lowest < hole.play.centre.y)


## Gives it back its own collisions.
func release() -> void:
	if is_instance_valid(body) and body is not HoopholeBall:
		_except([])
		PhysicsServer3D.body_set_collision_mask(_rid, body.collision_mask)


## A patch has no thickness, and one step can take a fast body deep into it or through it. So the step in which a body
## reaches the ground's height is shortened, to end just there.
func _land_softly(pull: float, delta: float) -> void:
	var kept: float = maxf(0.0, 1.0 - state.total_linear_damp * delta)
	var fall: float = -(state.linear_velocity.y * kept + (state.total_gravity.y - pull) * delta) * delta
	var has_just_landed: bool = _is_landing # If it stopped a hair short, it must not be held there.
	_is_landing = false
	if fall < _SOFT_FALL or holes.is_empty() or has_just_landed:
		return
	var height: float = bottom() - holes[0].global_position.y
	if height > 0.0 and fall > height + _LANDING_DEPTH:
		state.transform = state.transform.translated(Vector3.UP * (fall - height - _LANDING_DEPTH))
		_is_landing = true


func _except(grounds: Array[RID]) -> void:
	for ground: RID in _excepted:
		if ground not in grounds:
			PhysicsServer3D.body_remove_collision_exception(_rid, ground)
	for ground: RID in grounds:
		if ground not in _excepted:
			PhysicsServer3D.body_add_collision_exception(_rid, ground)
	_excepted = grounds


## The open hole that it belongs to. It passes to another only where the two overlap, so that a fast wall cannot push
## it into a neighbour.
func _holder_of(at: Vector3, all_holes: Array[HoopholeHole]) -> HoopholeHole:
	var holder: HoopholeHole = captor if is_instance_valid(captor) and captor in all_holes and captor.is_open() else null
	if holder != null and _is_in(holder, at):
		return holder
	for hole: HoopholeHole in all_holes:
		if _is_in(hole, at) and (holder == null or _offset(hole, holder.play.centre).length() < hole.radius + holder.radius):
			return hole
	if holder == null and not is_falling:
		for hole: Variant in holes: # It may have gone under the ground just as the edge passed.
			if is_instance_valid(hole) and hole in all_holes:
				var left: HoopholeHole = hole
				var depth: float = left.play.centre.y - at.y
				if left.is_open() and depth > 0.0 and depth < measure.reach:
					return left
	return holder


func _offset(hole: HoopholeHole, point: Vector3) -> Vector3:
	return (point - hole.play.centre).slide(Vector3.UP)


func _is_in(hole: HoopholeHole, point: Vector3) -> bool:
	var depth: float = hole.play.centre.y - point.y
	return depth > 0.0 and depth < hole.wall_bottom_depth() and _offset(hole, point).length() < hole.radius and hole.is_open()


## Puts it back inside the wall, if the wall's contacts let it through.
func _keep_inside(at: Vector3, all_holes: Array[HoopholeHole]) -> void:
	var depth: float = _opening_height - at.y
	var offset: Vector3 = _offset(captor, at)
	var clearance: float = measure.core - _SLACK if depth > captor.contact_activation_depth else 0.0
	var room: float = maxf(0.0, captor.radius - maxf(clearance, 0.001))
	if offset.length() <= room or depth >= captor.wall_bottom_depth():
		return
	var outward: Vector3 = offset.normalized()
	var on_wall: Vector3 = at - offset + outward * captor.radius
	if offset.length() < captor.radius and all_holes.any(
			func(other: HoopholeHole) -> bool: return other != captor and _is_in(other, on_wall)):
		return
	state.transform = state.transform.translated(outward * room - offset)
	state.linear_velocity -= outward * maxf(0.0, (state.linear_velocity - captor.velocity).dot(outward))


func _limit_kick() -> void:
	var velocity: Vector3 = state.linear_velocity
	var level: Vector3 = velocity.slide(Vector3.UP)
	if not is_falling:
		level = level.limit_length(maxf(_velocity_before.slide(Vector3.UP).length(), _FASTEST_SHOVE))
	var limited: Vector3 = level + Vector3.UP * minf(velocity.y, maxf(_velocity_before.y, _FASTEST_LIFT))
	if limited != velocity:
		state.linear_velocity = limited
	var fastest_spin: float = maxf(_spin_before.length(), _FASTEST_WHIRL / maxf(measure.reach, 0.001))
	if state.angular_velocity.length() > fastest_spin:
		state.angular_velocity = state.angular_velocity.limit_length(fastest_spin)
