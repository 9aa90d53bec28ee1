class_name HoopholeGuestColliders
extends RefCounted
## The game's own scenery. It is found through the physics server, so that a GridMap, a CSG shape and a body with no node
## are alike, and only once something awake comes near it.

## A collider has become a guest, or has stopped being one.
signal changed

const _STOPS_HOLES_FLAG: int = 8
const _MOST_HITS: int = 32
## How many colliders are checked for a move in each frame, and how many shapes for a change.
const _MOVES_CHECKED: int = 32
const _SHAPES_CHECKED: int = 16
## A height map becomes guests in squares of this many cells.
const _TILE: int = 16
## A region that is smaller than this holds one thing, at its middle. In metres.
const _SMALL_REGION: float = 1.0
## A search from every side reaches this many metres beyond its region, and holds for this many steps.
const _SEARCH_MARGIN: float = 2.0
const _SEARCH_LIFE: int = 120


class Collider:
	var rid: RID
	var owner_id: int
	var transform: Transform3D
	var fingerprint: int
	var traits: PackedFloat64Array
	var layer: int
	var height_maps: Array[Array]
	## By the index of a height map and a tile of it. Its other shapes are under an index of -1.
	var ids: Dictionary[Vector3i, int] = {}
	## For each of those, the region in which it was found.
	var regions: Dictionary[Vector3i, AABB] = {}
	var is_stale: bool = false
	## Its constant velocity and spin, if it is a conveyor.
	var velocity: Vector3
	var spin: Vector3


var _native: HoopholeNative
var _space: RID
var _query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
var _skipped: Dictionary[RID, bool] = {} # What the query must not find: these colliders, and what is not scenery.
var _has_skipped_changed: bool = false
var _colliders: Array[Collider] = []
var _by_id: Dictionary[int, Collider] = {}
var _by_owner: Dictionary[int, Array] = {} # By instance id. A GridMap has many.
var _watch: HoopholeBodyWatch = HoopholeBodyWatch.new()
## Those that are moving, or have left the tree. It is true if the physics server may not yet know of the move.
var _urgent: Dictionary[Collider, bool] = {}
var _conveyors: Dictionary[Collider, bool] = {}
var _terrains: Array[Collider] = []
var _move_turn: int = 0
var _shape_turn: int = 0
var _shape_credit: int = 0
var _searched: Array[AABB] = []
var _searched_age: int = 0
var _restored: Array = [] # The guests of a loaded state, as `kept` gave them, until they have been found again.


func _init(native: HoopholeNative, space: RID) -> void:
	_native = native
	_space = space
	_query.shape = BoxShape3D.new()
	_query.collision_mask = HoopholePlay.ALL_LAYERS


## For a body that is in the simulation in another way.
func set_skipped(rid: RID, is_skipped: bool) -> void:
	if is_skipped and rid not in _skipped:
		_skipped[rid] = true
		_has_skipped_changed = true
	elif not is_skipped:
		_skipped.erase(rid)


func node_of(id: int) -> Node3D:
	return instance_from_id(_by_id[id].owner_id) as Node3D if id in _by_id else null


func ids_of(node: Object) -> Array[int]:
	var ids: Array[int] = []
	for collider: Collider in _by_owner.get(node.get_instance_id(), []):
		ids.append_array(collider.ids.values())
	return ids


## Forgets them all, and leaves their guests in the simulation.
func clear() -> void:
	for collider: Collider in _colliders.duplicate():
		_forget(collider)
	_restored = []


## Follows those that have moved, changed or gone.
func place() -> void:
	for owner_id: int in _watch.take_changed():
		var changed_ones: Array = _by_owner.get(owner_id, [])
		for collider: Collider in changed_ones.duplicate():
			_urgent[collider] = true
			_check(collider)
	for count: int in mini(_MOVES_CHECKED, _colliders.size()):
		_move_turn = (_move_turn + 1) % _colliders.size()
		_urgent.get_or_add(_colliders[_move_turn], false)
	for collider: Collider in _urgent.keys():
		_follow(collider)
	_shape_credit = mini(_shape_credit + _SHAPES_CHECKED, _SHAPES_CHECKED)
	for count: int in _colliders.size():
		if _shape_credit <= 0 or _colliders.is_empty():
			break
		_shape_turn = (_shape_turn + 1) % _colliders.size()
		_check(_colliders[_shape_turn])


## Comes before each step.
func discover() -> void:
	if not _restored.is_empty():
		for guest: Array in _restored.duplicate():
			var region: AABB = guest[2]
			_discover_in(region)
		for guest: Array in _restored:
			var id: int = guest[0]
			_native.remove(id)
		_restored = []
	for conveyor: Collider in _conveyors: # Each step carries its guest along, so that is put back.
		_place_conveyor(conveyor)
	_searched_age += 1
	if _searched_age > _SEARCH_LIFE:
		search_again()
	for region: AABB in _native.active_regions():
		_discover_in(region)
		if region.get_longest_axis_size() > _SMALL_REGION:
			_search_from_every_side(region)


## Call when scenery may have been added.
func search_again() -> void:
	_searched.clear()
	_searched_age = 0


## What a saved state keeps: each guest's id, a key to know it by, and where to look for it.
func kept() -> Array:
	var guests: Array = _restored.duplicate()
	for collider: Collider in _colliders:
		for tile: Vector3i in collider.ids:
			if collider.ids[tile] != 0:
				guests.append([collider.ids[tile], _key_of(collider, tile), collider.regions[tile]])
	return guests


func adopt(guests: Array) -> void:
	_restored = guests


## Jolt's query misses a triangle that faces away from the middle of its box. Some corner is in front of each.
func _search_from_every_side(region: AABB) -> void:
	for searched: AABB in _searched:
		if searched.encloses(region):
			return
	var grown: AABB = region.grow(_SEARCH_MARGIN)
	_searched.append(grown)
	for corner: int in 8:
		_discover_in(AABB(grown.get_endpoint(corner) - grown.size, 2.0 * grown.size))


## [param region] is in the simulation's axes.
func _discover_in(region: AABB) -> void:
	var box: Transform3D = _native.frame() * Transform3D(Basis.from_scale(region.size.maxf(0.01)), region.get_center())
	_query.transform = box
	var hits: Array[Dictionary] = [{}]
	while not hits.is_empty():
		if _has_skipped_changed:
			_has_skipped_changed = false
			_query.exclude = _skipped.keys()
		hits = PhysicsServer3D.space_get_direct_state(_space).intersect_shape(_query, _MOST_HITS)
		for hit: Dictionary in hits:
			var rid: RID = hit["rid"]
			var owner_id: int = hit["collider_id"]
			if rid not in _skipped:
				set_skipped(rid, true)
				_add(rid, owner_id, region)
		_has_skipped_changed = _has_skipped_changed or not hits.is_empty()
	for terrain: Collider in _terrains:
		_add_tiles(terrain, box, region)


func _add(rid: RID, owner_id: int, region: AABB) -> void:
	var owner: Object = instance_from_id(owner_id)
	if owner is HoopholeWall or owner is HoopholeHoopPart or owner is HoopholeGround or owner is SoftBody3D or (
			owner is RigidBody3D or owner is CharacterBody3D or owner is AnimatableBody3D):
		var on_exiting: Callable = set_skipped.bind(rid, false)
		if not owner.is_connected(&"tree_exiting", on_exiting):
			owner.connect(&"tree_exiting", on_exiting, CONNECT_ONE_SHOT)
		return
	var collider: Collider = Collider.new()
	collider.rid = rid
	collider.owner_id = owner_id
	collider.transform = PhysicsServer3D.body_get_direct_state(rid).transform
	collider.fingerprint = HoopholeGuestShapes.fingerprint_of(rid, owner, collider.transform)
	collider.traits = _traits_of(owner)
	collider.layer = PhysicsServer3D.body_get_collision_layer(rid)
	var shapes: HoopholeGuestShapes = HoopholeGuestShapes.of_body(rid, owner, collider.transform)
	collider.height_maps = shapes.height_maps
	_colliders.append(collider)
	var siblings: Array = _by_owner.get_or_add(owner_id, [])
	siblings.append(collider)
	if not shapes.height_maps.is_empty():
		_terrains.append(collider)
	_add_guest(collider, Vector3i(-1, 0, 0), shapes, region)
	_read_conveyor(collider)
	_listen_to(owner)


## A change to a large shape, and a node's leaving, are too slow to find by checking in turn.
func _listen_to(owner: Object) -> void:
	if owner is CollisionObject3D:
		_watch.add(owner, true)
	var node: Node = owner as Node
	var on_change: Callable = _on_owner_changed.bind(owner.get_instance_id()) if node != null else Callable()
	if node == null or node.tree_exiting.is_connected(on_change):
		return
	node.tree_exiting.connect(on_change)
	for child: Node in node.get_children():
		var shape: Shape3D = (child as CollisionShape3D).shape if child is CollisionShape3D else null
		if (shape is HeightMapShape3D or shape is ConcavePolygonShape3D) and not shape.changed.is_connected(_on_shape_changed):
			shape.changed.connect(_on_shape_changed.bind(shape.get_rid()))


func _on_owner_changed(owner_id: int) -> void:
	for collider: Collider in _by_owner.get(owner_id, []):
		_urgent.get_or_add(collider, false)


func _on_shape_changed(shape: RID) -> void:
	for collider: Collider in _colliders:
		var body: CollisionObject3D = instance_from_id(collider.owner_id) as CollisionObject3D
		for index: int in PhysicsServer3D.body_get_shape_count(collider.rid) if body != null else 0:
			if PhysicsServer3D.body_get_shape(collider.rid, index) == shape:
				collider.is_stale = true
				_urgent.get_or_add(collider, false)


## [param box] is the global transform of a unit cube.
func _add_tiles(terrain: Collider, box: Transform3D, region: AABB) -> void:
	for index: int in terrain.height_maps.size():
		var transform: Transform3D = terrain.height_maps[index][0]
		var map: Dictionary = terrain.height_maps[index][1]
		var cells: Vector3 = HoopholeJson.vector3([map["width"] - 1, 0, map["depth"] - 1])
		var to_map: Transform3D = (HoopholeGuestShapes.rigid_part_of(terrain.transform) * transform).affine_inverse()
		var near: AABB = (to_map * box).translated(cells / 2.0) * AABB(Vector3.ONE / -2.0, Vector3.ONE)
		var first: Vector3i = Vector3i((near.position.max(Vector3.ZERO) / _TILE).floor())
		var last: Vector3i = Vector3i((near.end.min(cells) / _TILE).floor())
		for x: int in range(first.x, last.x + 1):
			for z: int in range(first.z, last.z + 1):
				if Vector3i(index, x, z) not in terrain.ids:
					var tile: Rect2i = Rect2i(x * _TILE, z * _TILE, _TILE, _TILE)
					_add_guest(terrain, Vector3i(index, x, z), HoopholeGuestShapes.of_height_map(transform, map, tile), region)


func _add_guest(collider: Collider, tile: Vector3i, shapes: HoopholeGuestShapes, region: AABB) -> void:
	var key: int = _key_of(collider, tile)
	var known: int = _restored.find_custom(func(guest: Array) -> bool: return guest[1] == key)
	var id: int = _restored.pop_at(known)[0] if known >= 0 else 0
	if id == 0 and not shapes.parts.is_empty():
		id = _native.add_guest(collider.traits, shapes.parts, shapes.points, HoopholeGuestShapes.rigid_part_of(collider.transform))
		if id == 0:
			push_error("Hoophole: balls and props pass through %s: %s." % [instance_from_id(collider.owner_id), _native.error()])
		_native.set_layers(id, collider.layer, HoopholePlay.ALL_LAYERS)
	collider.ids[tile] = id
	collider.regions[tile] = region
	if id != 0:
		_by_id[id] = collider
		changed.emit()


func _key_of(collider: Collider, tile: Vector3i) -> int:
	var pose: Transform3D = _native.frame().inverse() * collider.transform
	var rounded: Array = [pose.origin, pose.basis.x, pose.basis.y].map(func(axis: Vector3) -> Vector3i: return Vector3i((axis * 1e3).round()))
	return [collider.fingerprint, collider.traits, collider.layer, tile, rounded].hash()


func _traits_of(owner: Object) -> PackedFloat64Array:
	var surface: Vector2 = HoopholeSurface.of_guest(owner)
	var node: Node = owner as Node
	var stops_holes: bool = node != null and node.is_in_group(HoopholeSimulation.STOPS_HOLES)
	return [0, surface.x, surface.y, 0, 0, 0, 0, 0, 0, 0, _STOPS_HOLES_FLAG if stops_holes else 0]


func _follow(collider: Collider) -> void:
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(collider.rid)
	if state == null or collider.is_stale:
		_remove(collider)
		return
	var has_moved: bool = state.transform != collider.transform
	collider.transform = state.transform
	_read_conveyor(collider)
	var layer: int = PhysicsServer3D.body_get_collision_layer(collider.rid)
	for id: int in collider.ids.values():
		if id != 0:
			_native.follow(id, HoopholeGuestShapes.rigid_part_of(collider.transform))
			if layer != collider.layer:
				_native.set_layers(id, layer, HoopholePlay.ALL_LAYERS)
	collider.layer = layer
	if has_moved or _urgent[collider]:
		_urgent[collider] = false
	else:
		_urgent.erase(collider)


func _read_conveyor(collider: Collider) -> void:
	var body: StaticBody3D = instance_from_id(collider.owner_id) as StaticBody3D
	if body == null or (body.constant_linear_velocity == collider.velocity and body.constant_angular_velocity == collider.spin):
		return
	collider.velocity = body.constant_linear_velocity
	collider.spin = body.constant_angular_velocity
	_place_conveyor(collider)
	if collider.velocity != Vector3.ZERO or collider.spin != Vector3.ZERO:
		_conveyors[collider] = true
	else:
		_conveyors.erase(collider)


func _place_conveyor(collider: Collider) -> void:
	for id: int in collider.ids.values():
		_native.place_guest(id, HoopholeGuestShapes.rigid_part_of(collider.transform), collider.velocity, collider.spin)


func _check(collider: Collider) -> void:
	if PhysicsServer3D.body_get_direct_state(collider.rid) == null:
		_remove(collider)
		return
	var owner: Object = instance_from_id(collider.owner_id)
	_shape_credit -= 3 + PhysicsServer3D.body_get_shape_count(collider.rid)
	if HoopholeGuestShapes.fingerprint_of(collider.rid, owner, collider.transform) != collider.fingerprint:
		_remove(collider)
	elif _traits_of(owner) != collider.traits:
		collider.traits = _traits_of(owner)
		for id: int in collider.ids.values():
			_native.set_guest(id, collider.traits)


## Takes its guests away, which wakes what lies on them. That finds it again if it is still there.
func _remove(collider: Collider) -> void:
	for id: int in collider.ids.values():
		_native.remove(id)
	_forget(collider)
	changed.emit()


func _forget(collider: Collider) -> void:
	for id: int in collider.ids.values():
		_by_id.erase(id)
	_colliders.erase(collider)
	_by_owner[collider.owner_id].erase(collider)
	if _by_owner[collider.owner_id].is_empty():
		_by_owner.erase(collider.owner_id)
		_watch.remove(collider.owner_id)
	_conveyors.erase(collider)
	_terrains.erase(collider)
	_urgent.erase(collider)
	_skipped.erase(collider.rid)
	search_again()
	_has_skipped_changed = true
