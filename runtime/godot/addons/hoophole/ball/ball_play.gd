class_name HoopholeBallPlay
extends RefCounted
## Joins one [HoopholeBall] to its [HoopholeBallMover]. The engine never resolves the ball's contacts. Instead, before
## each of the engine's steps, the body is given the state from which that step's gravity and velocity bring it to where
## the mover says. So forces, impulses and areas work on it as on any rigid body.

## Bodies this much further than the ball can travel may still reach it, by their own motion.
const _MARGIN: float = 0.25
const _STILL_SPEED: float = 0.01
const _STILL_TIME_TO_SLEEP: float = 0.25

var mover: HoopholeBallMover = HoopholeBallMover.new()
var ball: HoopholeBall
var wait: HoopholeLaunchWait
## Whether it is being moved in this step, and is not asleep, frozen or waiting.
var moving: bool = false
## The balls that it may touch in this step, and that are moving too.
var near_balls: Array[HoopholeBallPlay] = []
## How far its surface can get from where its centre is at the start of this step.
var reach: float
var contacts: HoopholeContactLog = HoopholeContactLog.new()

var _rid: RID
var _state: PhysicsDirectBodyState3D
var _engine_gravity: Vector3
var _has_stepped: bool = false
var _start_height: float
var _still_for: float = 0.0
var _neighbour_count: int = 0
var _touches_noted: int = 0
var _excepted: Dictionary[RID, int] = {} # The instance ids of rigid bodies that the engine must not push with it.
var _spin_limit: float = ProjectSettings.get_setting("physics/jolt_physics_3d/limits/max_angular_velocity", INF)


func _init(of: HoopholeBall) -> void:
	ball = of
	wait = HoopholeLaunchWait.new(ball)
	_rid = ball.get_rid()


## Reads the body, and decides whether it is [member moving].
func read(delta: float, world: HoopholeWorld) -> void:
	moving = false
	near_balls.clear()
	_touches_noted = 0
	if not ball.can_process() or ball.freeze:
		_keep_exceptions({})
		return
	if PhysicsServer3D.body_get_collision_mask(_rid) != 0:
		PhysicsServer3D.body_set_collision_mask(_rid, 0)
	ball.force_update_transform() # A position that the game has just set reaches the server only later.
	_state = PhysicsServer3D.body_get_direct_state(_rid)
	if not _has_stepped:
		ball.start()
		_start_height = _state.transform.origin.y
		wait.step(delta)
		if wait.is_waiting():
			return
	var now: HoopholeBallState = mover.ball
	now.read_parameters(ball)
	now.position = _state.transform.origin
	now.velocity = _state.linear_velocity
	if not now.spin.limit_length(_spin_limit).is_equal_approx(_state.angular_velocity): # Jolt caps a fast spin.
		now.spin = _state.angular_velocity
	# The engine finds a body's gravity only as it steps it.
	_engine_gravity = _state.total_gravity if _has_stepped else (
			HoopholeWorld.default_gravity(world.space) * ball.gravity_scale)
	now.gravity = _engine_gravity + Vector3.DOWN * HoopholeHole.pull_at(now.position, world.holes)
	reach = now.radius + (now.velocity.length() + now.spin.length() * now.radius + now.gravity.length() * delta) * delta
	moving = not (_state.sleeping if _has_stepped else ball.sleeping) # Jolt calls a body asleep until it first steps.


## The engine's bodies near it, by RID, but for those that the game has made exceptions of. It wakes if they change.
func find_neighbours(scout: HoopholeScout, all_near: Array[RID]) -> Dictionary[RID, Node3D]:
	var neighbours: Dictionary[RID, Node3D] = {}
	if not ball.can_process() or ball.freeze or wait.is_waiting():
		return neighbours
	var pushable: Dictionary[RID, int] = {}
	var disturbed: bool = false
	all_near.append(_rid)
	for hit: Dictionary in scout.in_sphere(mover.ball.position, 2.0 * reach + _MARGIN, HoopholeScout.ALL_LAYERS, [_rid]):
		var rid: RID = hit["rid"]
		if rid in all_near:
			continue
		all_near.append(rid)
		var node: Node3D = hit["collider"]
		if PhysicsServer3D.body_get_collision_layer(rid) & ball.collision_mask == 0 or _is_exception(node, rid):
			continue
		neighbours[rid] = node
		if node is RigidBody3D and node is not HoopholeBall:
			pushable[rid] = node.get_instance_id()
		disturbed = disturbed or (not moving and _is_moving(rid))
	_keep_exceptions(pushable)
	moving = moving or disturbed or (_has_stepped and neighbours.size() != _neighbour_count)
	_neighbour_count = neighbours.size()
	return neighbours


## Hands the step's result to the engine.
func write(delta: float) -> void:
	var now: HoopholeBallState = mover.ball
	_has_stepped = true
	var is_still: bool = now.velocity.length() + now.spin.length() * now.radius < _STILL_SPEED
	_still_for = _still_for + delta if is_still and not mover.touches.is_empty() else 0.0
	var pose: Transform3D = _state.transform
	if _still_for > _STILL_TIME_TO_SLEEP and ball.can_sleep:
		_still_for = 0.0
		now.spin = Vector3.ZERO
		_state.linear_velocity = Vector3.ZERO
		_state.angular_velocity = Vector3.ZERO
		ball.sleeping = true
		return
	pose.origin = now.position - now.velocity * delta
	_state.transform = pose
	_state.linear_velocity = now.velocity - _engine_gravity * delta
	_state.angular_velocity = now.spin
	_state.sleeping = false


## Adds the mover's latest touches to [member contacts].
func note_touches() -> void:
	for index: int in range(_touches_noted, mover.touches.size()):
		var touch: HoopholeContact = mover.touches[index]
		contacts.note(touch.obstacle.node, touch.obstacle.role, touch.point, mover.touch_impulses[index])
	_touches_noted = mover.touches.size()


func is_lost(world: HoopholeWorld) -> bool:
	return world.is_lost(mover.ball.position.y, _start_height)


func _is_moving(rid: RID) -> bool:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(rid)
	return state.linear_velocity.length() + state.angular_velocity.length() > 4.0 * _STILL_SPEED


func _is_exception(node: Node3D, rid: RID) -> bool:
	var body: PhysicsBody3D = node as PhysicsBody3D
	if body == null or body is HoopholeGround or rid in _excepted:
		return false
	_forget_freed_exceptions()
	return body in ball.get_collision_exceptions() or (
			body is CharacterBody3D and ball in body.get_collision_exceptions())


func _forget_freed_exceptions() -> void:
	for rid: RID in _excepted.keys():
		if not is_instance_id_valid(_excepted[rid]):
			PhysicsServer3D.body_remove_collision_exception(_rid, rid)
			_excepted.erase(rid)


func _keep_exceptions(wanted: Dictionary[RID, int]) -> void:
	for rid: RID in _excepted:
		if rid not in wanted:
			PhysicsServer3D.body_remove_collision_exception(_rid, rid)
	for rid: RID in wanted:
		if rid not in _excepted:
			PhysicsServer3D.body_add_collision_exception(_rid, rid)
	_excepted = wanted
