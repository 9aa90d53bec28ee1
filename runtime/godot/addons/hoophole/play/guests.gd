class_name HoopholeGuests
extends RefCounted
## Finds the game's own things in one world, and keeps them in the simulation with their collision exceptions.

var movers: HoopholeGuestMovers
var colliders: HoopholeGuestColliders
## The pairs of ids that pass through each other in the simulation, as a set.
var excepted: Dictionary[Vector2i, bool] = {}
## The paths, from the level, of the game's own bodies that holes have freed.
var freed_paths: Array[NodePath] = []

var _roster: HoopholeRoster
var _tree: SceneTree
var _space: RID
var _has_searched: bool = false
var _joints: Dictionary[int, bool] = {} # By instance id.
var _exceptions: Dictionary[int, Dictionary] = {} # For each body, the RIDs of the others. Both are by instance id.
var _are_exceptions_stale: bool = false


func _init(roster: HoopholeRoster, tree: SceneTree, space: RID) -> void:
	_roster = roster
	_tree = tree
	_space = space
	movers = HoopholeGuestMovers.new(roster.native, space)
	colliders = HoopholeGuestColliders.new(roster.native, space)
	roster.changed.connect(_on_play_changed)
	roster.handed_over.connect(_on_handed_over)
	movers.changed.connect(_on_mover_changed)
	colliders.changed.connect(_on_collider_changed)


## Forgets the guests, and leaves them in the simulation.
func clear() -> void:
	movers.unlink_all()
	colliders.clear()
	excepted = {}
	freed_paths = []


## Of any object or guest. It is null if that has gone.
func node_of(id: int) -> Node3D:
	var node: Node3D = _roster.node_of(id)
	node = node if node != null else movers.node_of(id)
	return node if node != null else colliders.node_of(id)


## Tells the roster which balls and props joints hold.
func find_joints() -> void:
	if not _has_searched:
		_has_searched = true
		_tree.node_added.connect(_notice)
		for type: String in ["PhysicsBody3D", "Joint3D"]:
			for node: Node in _tree.root.find_children("*", type, true, false):
				_notice(node)
	if _joints.is_empty() and _roster.jointed.is_empty():
		return
	var jointed: Dictionary[int, bool] = {}
	for key: int in _joints.keys():
		var joint: Joint3D = instance_from_id(key)
		if joint == null or not joint.is_inside_tree():
			_joints.erase(key)
			continue
		for path: NodePath in [joint.node_a, joint.node_b]:
			var body: Node = joint.get_node_or_null(path)
			if body is HoopholeBall or body is HoopholeProp:
				jointed[body.get_instance_id()] = true
	for key: int in jointed.merged(_roster.jointed):
		if (key in jointed) != (key in _roster.jointed) and is_instance_id_valid(key):
			_touch(instance_from_id(key))
	_roster.jointed = jointed


## Comes before the extension reads the nodes.
func prepare() -> void:
	# The engine reports an error whenever it lists an exception with a body that has been freed.
	for key: int in _exceptions.keys():
		var body: PhysicsBody3D = instance_from_id(key)
		for other: int in _exceptions[key].keys():
			if body != null and not is_instance_id_valid(other):
				var rid: RID = _exceptions[key][other]
				PhysicsServer3D.body_remove_collision_exception(body.get_rid(), rid)
				_exceptions[key].erase(other)
		if body == null or _exceptions[key].is_empty():
			_exceptions.erase(key)
			_are_exceptions_stale = true
	movers.prepare()


## Comes after that.
func place() -> void:
	colliders.place()
	_send_exceptions()


func _notice(node: Node) -> void:
	if node is Joint3D:
		_joints[node.get_instance_id()] = true
	elif node is RigidBody3D or node is CharacterBody3D or node is AnimatableBody3D:
		var body: PhysicsBody3D = node
		var is_hoopholes: bool = body is HoopholeBall or body is HoopholeProp or body is HoopholeHoopPart
		var play: HoopholePlay = _roster.play_of(body)
		if (not is_hoopholes or (play != null and _roster.is_with_engine(play))) and body.get_world_3d().space == _space:
			movers.add(body)
	elif node is CollisionShape3D and node.get_parent() is StaticBody3D or node.is_class("GridMap") or node.is_class("CSGShape3D"):
		colliders.search_again()


func _touch(node: Object) -> void:
	var play: HoopholePlay = _roster.play_of(node)
	if play != null:
		play.touch()


func _on_play_changed(play: HoopholePlay) -> void:
	var body: PhysicsBody3D = play.node as PhysicsBody3D
	if body != null:
		colliders.set_skipped(body.get_rid(), play.id != 0)
	if body is RigidBody3D and play.id != 0:
		_read_exceptions(body, play.id)
	_are_exceptions_stale = true


func _on_handed_over(body: RigidBody3D, is_with_engine: bool) -> void:
	if not is_with_engine:
		movers.remove(body.get_instance_id())
		return
	movers.add(body)
	var ball: HoopholeBall = body as HoopholeBall
	if ball != null and ball.physics_material_override == null:
		PhysicsServer3D.body_set_param(ball.get_rid(), PhysicsServer3D.BODY_PARAM_BOUNCE, ball.restitution)
		PhysicsServer3D.body_set_param(ball.get_rid(), PhysicsServer3D.BODY_PARAM_FRICTION, ball.friction)


func _on_mover_changed(body: PhysicsBody3D) -> void:
	if body != null and movers.id_of(body) != 0:
		_read_exceptions(body, movers.id_of(body))
		_touch(body) # It may be a ball or a prop that no longer needs the engine.
	_are_exceptions_stale = true


func _on_collider_changed() -> void:
	_are_exceptions_stale = true
	_send_exceptions()


func _read_exceptions(body: PhysicsBody3D, id: int) -> void:
	_exceptions.erase(body.get_instance_id())
	for key: int in _roster.native.exceptions_of(id):
		var other: PhysicsBody3D = instance_from_id(key)
		if other != null:
			_exceptions.get_or_add(body.get_instance_id(), {})[key] = other.get_rid()


func _send_exceptions() -> void:
	if not _are_exceptions_stale:
		return
	_are_exceptions_stale = false
	var wanted: Dictionary[Vector2i, bool] = {}
	for key: int in _exceptions:
		for id: int in _ids_of(instance_from_id(key)):
			for other_key: int in _exceptions[key]:
				for other: int in _ids_of(instance_from_id(other_key)):
					wanted[Vector2i(mini(id, other), maxi(id, other))] = true
	for pair: Vector2i in wanted.merged(excepted):
		if (pair in wanted) != (pair in excepted):
			_roster.native.set_exception(pair.x, pair.y, pair in wanted)
	excepted = wanted


func _ids_of(body: Object) -> Array[int]:
	if body == null:
		return []
	var play: HoopholePlay = _roster.play_of(HoopholeSignals.whole_of(body))
	if play != null and play.id != 0:
		return [play.id]
	if movers.id_of(body) != 0:
		return [movers.id_of(body)]
	return colliders.ids_of(body)
