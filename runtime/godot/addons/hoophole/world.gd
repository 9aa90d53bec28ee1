class_name HoopholeWorld
extends RefCounted
## The Hoophole nodes of one [World3D], whichever exports they came from. They join it by themselves, and it steps them
## together once in each physics frame, after the game's own [method Node._physics_process] calls.

## A ball or a prop this far below where it started and below every ground has left the world.
const LOST_DEPTH: float = 100.0
const _META: StringName = &"_hoophole_world"

var balls: Array[HoopholeBall] = []
var hoops: Array[HoopholeHoop] = []
## A disabled hole, ground or wall is not listed, just as a disabled body leaves the engine's space.
var holes: Array[HoopholeHole] = []
var grounds: Array[HoopholeGround] = []
var walls: Array[HoopholeWall] = []
var rules: Array[HoopholeLevelRules] = []
## Props that have not had their first step.
var new_props: Array[HoopholeProp] = []
var space: RID

var _hole_game: HoopholeHoleGame
var _ball_game: HoopholeBallGame
var _stepped_frame: int = -1


## The world that [param node] is in. It lasts while any node refers to it.
static func of(node: Node3D) -> HoopholeWorld:
	var world_3d: World3D = node.get_world_3d()
	var known: WeakRef = world_3d.get_meta(_META, WeakRef.new())
	var world: HoopholeWorld = known.get_ref()
	if world == null:
		world = HoopholeWorld.new()
		world.space = world_3d.space
		world._hole_game = HoopholeHoleGame.new(world.space)
		world._ball_game = HoopholeBallGame.new(world.space)
		world_3d.set_meta(_META, weakref(world))
	return world


## Whether its process mode, or the one that it inherits, is Disabled. A pause does not count.
static func is_disabled(node: Node) -> bool:
	while node != null and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == Node.PROCESS_MODE_DISABLED


## The gravity of [param space_rid] outside any [Area3D].
static func default_gravity(space_rid: RID) -> Vector3:
	var direction: Vector3 = PhysicsServer3D.area_get_param(space_rid, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR)
	var strength: float = PhysicsServer3D.area_get_param(space_rid, PhysicsServer3D.AREA_PARAM_GRAVITY)
	return direction * strength


## Every [HoopholeStepper] calls this, and only the first call in a physics frame does anything.
func step(delta: float) -> void:
	if _stepped_frame == Engine.get_physics_frames() or delta <= 0.0: # A time scale of 0 gives steps of no length.
		return
	_stepped_frame = Engine.get_physics_frames()
	for prop: HoopholeProp in new_props:
		if is_instance_valid(prop) and prop.is_inside_tree() and not is_disabled(prop):
			prop.start_on(grounds)
	new_props.clear()
	# Signals wait until the end, because their handlers may free or move anything.
	var signals: Array[Callable] = []
	_hole_game.step(delta, holes, grounds, walls, signals)
	_ball_game.step(delta, self, signals)
	for level: HoopholeLevelRules in rules: # Last, because they count what the other signals tell.
		signals.append(level.judge.bind(delta))
	for emission: Callable in signals:
		if emission.is_valid():
			emission.call()


## Whether a body that started at [param start_height] has left the world by falling to [param height].
func is_lost(height: float, start_height: float) -> bool:
	return height < start_height - LOST_DEPTH and grounds.all(
			func(ground: HoopholeGround) -> bool: return height < ground.global_position.y - LOST_DEPTH)
