class_name HoopholeHoleGame
extends RefCounted
## Steps the holes of one world, and the rigid bodies that are over them or in them.

## Bodies are looked for this far outside an opening, and this far above it.
const _MARGIN: float = 0.03
const _HEADROOM: float = 3.0

var _space: RID
var _scout: HoopholeScout
var _visitors: Dictionary[int, HoopholeVisitor] = {} # By instance id.


func _init(space: RID) -> void:
	_space = space
	_scout = HoopholeScout.new(space)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for visitor: HoopholeVisitor in _visitors.values():
			visitor.release()


## Appends the signals to emit.
func step(delta: float, holes: Array[HoopholeHole], grounds: Array[HoopholeGround], walls: Array[HoopholeWall],
		signals: Array[Callable]) -> void:
	var playing: Array[HoopholeHole] = holes.filter(func(hole: HoopholeHole) -> bool: return hole.can_process())
	for hole: HoopholeHole in playing:
		hole.play.begin_step()
	_follow_visitors(holes, signals)
	for hole: HoopholeHole in playing:
		hole.play.defeat_or_respawn(delta, holes, signals)
	for hole: HoopholeHole in playing:
		hole.play.move(delta, _wanted_by_bot(hole, holes, delta), grounds, walls)
	for visitor: HoopholeVisitor in _visitors.values():
		visitor.holes.clear()
	for hole: HoopholeHole in playing:
		if not hole.is_open():
			hole.play.collider = null
			continue
		if hole.play.collider == null:
			hole.play.collider = HoopholeHoleCollider.new(hole, _space)
			hole.play.changed = true
		hole.play.collider.update(_gather_visitors(hole), holes, grounds)
	for id: int in _visitors.keys():
		var visitor: HoopholeVisitor = _visitors[id]
		if visitor.holes.is_empty() and (visitor.is_consumed or not visitor.is_falling):
			visitor.release()
			_visitors.erase(id)
		else:
			visitor.prepare(grounds, delta)
			visitor.remember_motion()


func _follow_visitors(holes: Array[HoopholeHole], signals: Array[Callable]) -> void:
	for id: int in _visitors.keys():
		var visitor: HoopholeVisitor = _visitors[id]
		if not visitor.is_in_play():
			visitor.release()
			_visitors.erase(id)
		elif visitor.follow(holes):
			if is_instance_valid(visitor.captor):
				visitor.captor.play.feed(visitor.body.mass)
				signals.append(visitor.captor.announce_consumed.bind(id))
			if not is_instance_valid(visitor.captor) or visitor.captor.free_consumed:
				signals.append(visitor.body.queue_free)


## It is not finite if the hole should stand still.
func _wanted_by_bot(hole: HoopholeHole, holes: Array[HoopholeHole], delta: float) -> Vector3:
	if hole.control != HoopholeHole.Steering.BOT or not hole.is_open() or hole.play.is_steered_by_game:
		return Vector3.INF
	var own: Array[HoopholeVisitor] = []
	for visitor: HoopholeVisitor in _visitors.values():
		if hole in visitor.holes and visitor.body is not HoopholeBall:
			own.append(visitor)
	if hole.play.wedges.update(hole, own, delta):
		return Vector3.INF
	return hole.play.bot.choose(hole, holes, _scout, delta)


## Returns the diameter of the largest, but for balls.
func _gather_visitors(hole: HoopholeHole) -> float:
	var height: float = _HEADROOM + hole.wall_bottom_depth()
	var middle: Vector3 = hole.global_position + Vector3.UP * (_HEADROOM - height / 2.0)
	var largest: float = 0.0
	for hit: Dictionary in _scout.in_cylinder(middle, hole.radius + _MARGIN, height):
		var node: Node3D = hit["collider"]
		var body: RigidBody3D = node as RigidBody3D
		if body == null or body.freeze:
			continue
		if body.get_instance_id() not in _visitors:
			_visitors[body.get_instance_id()] = HoopholeVisitor.new(body)
		var visitor: HoopholeVisitor = _visitors[body.get_instance_id()]
		if hole not in visitor.holes:
			visitor.holes.append(hole)
			largest = maxf(largest, 0.0 if body is HoopholeBall else 2.0 * visitor.measure.reach)
	return largest
