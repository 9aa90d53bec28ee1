class_name HoopholeFences
extends RefCounted
## What limits one move of a hole: the walls that stop holes, and the edges of the ground.

## A hole passes under whatever is at least this far above it.
const _HEADROOM: float = 0.25
const _TOUCHING: float = 1e-3
## Two grounds adjoin across a gap as wide as this.
const _WIDEST_SEAM: float = 0.02
## Positions have single precision, so a shorter push is only rounding.
const _ROUNDING: float = 1e-4
const _PASSES: int = 4
const _MOST_STRIDES: int = 256

var _radius: float
var _grounds: Array[HoopholeGround] = []
var _walls: Array[HoopholeFootprint] = []


## The hole will go at most [param distance]. With no [param grounds], it may leave the one that it is on.
func _init(hole: HoopholeHole, distance: float, walls: Array[HoopholeWall], grounds: Array[HoopholeGround]) -> void:
	_radius = hole.radius
	for ground: HoopholeGround in grounds:
		if hole.cuts(ground.global_position.y):
			_grounds.append(ground)
	var reach: float = distance + 3.0 * _radius # A wall may push it by a radius or more.
	var region: AABB = AABB(hole.global_position - Vector3(reach, _TOUCHING, reach),
			Vector3(2.0 * reach, _TOUCHING + _HEADROOM - _ROUNDING, 2.0 * reach))
	for wall: HoopholeWall in walls:
		if wall.stops_holes:
			for footprint: HoopholeFootprint in wall.footprints():
				if footprint.bounds.intersects(region):
					_walls.append(footprint)


## Where the hole gets to from [param centre], if it wants to be at [param wanted]. It slides along walls, and stays
## wholly on its ground, except where another adjoins that.
func move(centre: Vector3, wanted: Vector3) -> Vector3:
	var reached: Vector3 = _kept_on_ground(centre, wanted) if _walls.is_empty() else _stride(centre, wanted)
	if reached.distance_to(wanted) < _ROUNDING:
		return wanted
	return centre if reached.distance_to(centre) < _ROUNDING else reached


## In strides of half its radius, so that it cannot tunnel through a wall.
func _stride(centre: Vector3, wanted: Vector3) -> Vector3:
	var strides: int = clampi(ceili(2.0 * centre.distance_to(wanted) / _radius), 1, _MOST_STRIDES)
	var stride: Vector3 = (wanted - centre) / strides
	for index: int in strides:
		var next: Vector3 = centre + stride
		for attempt: int in _PASSES:
			var before: Vector3 = next
			next = _kept_on_ground(centre, _clear_of_walls(next))
			if next == before:
				break
		if next != centre + stride and _overlap_with_walls(next) > maxf(_overlap_with_walls(centre), _TOUCHING):
			break # The gap ahead is narrower than the hole.
		centre = next
	return centre


func _clear_of_walls(centre: Vector3) -> Vector3:
	for wall: HoopholeFootprint in _walls:
		var side: Plane = wall.nearest(centre)
		centre += side.normal * maxf(_radius - side.d, 0.0)
	return centre


func _overlap_with_walls(centre: Vector3) -> float:
	var deepest: float = 0.0
	for wall: HoopholeFootprint in _walls:
		deepest = maxf(deepest, _radius - wall.nearest(centre).d)
	return deepest


## [param from] is where the hole is, which decides the grounds that hold it.
func _kept_on_ground(from: Vector3, centre: Vector3) -> Vector3:
	for ground: HoopholeGround in _grounds:
		if not _is_over(ground, from):
			continue
		var middle: Vector3 = ground.to_global(Vector3(ground.centre.x, 0.0, ground.centre.y))
		for axis: int in 2:
			var outward: Vector3 = ground.global_basis[2 * axis].slide(Vector3.UP)
			var along: float = (centre - middle).dot(outward)
			var half: float = ground.size[axis] / 2.0
			if absf(along) + _radius <= half:
				continue
			var most: float = half - along - _radius if _is_edge(ground, centre + outward * (half - along), outward) else INF
			var least: float = _radius - half - along if _is_edge(ground, centre - outward * (half + along), -outward) else -INF
			# A hole that is wider than its ground keeps to the middle.
			centre += outward * (clampf(0.0, least, most) if least <= most else (least + most) / 2.0)
	return centre


## Whether no ground adjoins at a [param point] on the line of one side.
func _is_edge(ground: HoopholeGround, point: Vector3, outward: Vector3) -> bool:
	var beyond: Vector3 = ground.clamp_to_sides(point) + outward * _WIDEST_SEAM
	return not _grounds.any(func(other: HoopholeGround) -> bool: return other != ground and _is_over(other, beyond))


func _is_over(ground: HoopholeGround, point: Vector3) -> bool:
	return ground.clamp_to_sides(point).distance_to(point) < _ROUNDING
