class_name HoopholeNetSolver
extends RefCounted
## The arithmetic of a position-based Verlet net, in its hoop's frame. Its loops run thousands of times in a frame, so
## they work on packed arrays and call nothing of ours.

## A contact's inverse mass is never taken as less than this share of its lighter knot's, which it would be by a pin.
const _LEAST_CONTACT_WEIGHT: float = 0.25
const _FASTEST_REBOUND: float = 1.0
## Cord damping doubles at this relative speed.
const _DAMPING_DOUBLING_SPEED: float = 0.15

var knots: PackedVector3Array
## The indices of the knots that are not pinned.
var free: PackedInt32Array = []
## The length of a substep. Change it with [method set_substep].
var substep: float = 1.0

var _before: PackedVector3Array # The knots at the start of the last substep.
var _mean_mass: float
var _mobilities: PackedFloat64Array = [] # The mean mass over each knot's own, or 0 for a pin.
var _drags: PackedFloat64Array = []
var _springs: Links = Links.new()
var _cords: Links = Links.new()
# What a pusher can touch: each cord, and each free knot as a cord of no length.
var _strand_a: PackedInt32Array = []
var _strand_b: PackedInt32Array = []
var _strand_radii: PackedFloat64Array = []
var _hoop: HoopholeHoop


class Links:
	var a: PackedInt32Array = []
	var b: PackedInt32Array = []
	var rest: PackedFloat64Array = []
	var a_share: PackedFloat64Array = []
	## Compliance times the reduced mass, in s².
	var softness: PackedFloat64Array = []
	## The share of its extension that one substep takes up.
	var firmness: PackedFloat64Array = []

	func add(from: int, to: int, length: float, mobilities: PackedFloat64Array, compliance_by_mass: float) -> void:
		var mobility: float = mobilities[from] + mobilities[to]
		if mobility > 0.0:
			a.append(from)
			b.append(to)
			rest.append(length)
			a_share.append(mobilities[from] / mobility)
			softness.append(compliance_by_mass / mobility)
			firmness.append(1.0)

	func set_substep(duration: float) -> void:
		for link: int in softness.size():
			firmness[link] = 1.0 / (1.0 + softness[link] / (duration * duration))


## Takes the shape from the world definition's [param net], and the material from [param hoop]. It continues the motion
## of [param earlier], unless that is null.
func _init(net: Dictionary, hoop: HoopholeHoop, earlier: HoopholeNetSolver) -> void:
	_hoop = hoop
	var rest: PackedVector3Array = HoopholeJson.points(net["knots"])
	knots = earlier.knots if earlier != null else rest.duplicate()
	_before = earlier._before if earlier != null else rest.duplicate()
	_mean_mass = hoop.net_mass / rest.size()
	_weigh_knots(net, rest.size())
	var cord_radius: float = net["cordRadius"]
	for ends: PackedInt32Array in net["cords"]:
		var length: float = rest[ends[0]].distance_to(rest[ends[1]])
		_cords.add(ends[0], ends[1], length, _mobilities,
				hoop.net_cord_compliance / HoopholeHoop.COMPLIANCE_LOAD * length * _mean_mass)
		for knot: int in ends:
			_drags[knot] += hoop.net_drag_coefficient * length * cord_radius / 2.0 * _mobilities[knot] / _mean_mass
	if hoop.net_ring_stiffness > 0.0:
		for ends: PackedInt32Array in net["springs"]:
			var length: float = rest[ends[0]].distance_to(rest[ends[1]])
			_springs.add(ends[0], ends[1], length, _mobilities, _mean_mass / hoop.net_ring_stiffness)
	for knot: int in free:
		_add_strand(knot, knot, hoop.node_collider_radius)
	for cord: int in _cords.a.size() if hoop.cord_collisions else 0:
		_add_strand(_cords.a[cord], _cords.b[cord], cord_radius)
	if earlier != null:
		substep = earlier.substep
	_springs.set_substep(substep)
	_cords.set_substep(substep)


func set_substep(duration: float) -> void:
	if is_equal_approx(duration / substep, 1.0):
		return
	var ratio: float = duration / substep
	for knot: int in free:
		_before[knot] = knots[knot].lerp(_before[knot], ratio)
	substep = duration
	_springs.set_substep(duration)
	_cords.set_substep(duration)


## Adds a velocity to one knot.
func kick(knot: int, velocity: Vector3) -> void:
	_before[knot] -= velocity * substep


## Scales each knot's velocity by [param kept], adds gravity, and moves it on by one substep.
func predict(gravity: Vector3, kept: float) -> void:
	var fall: Vector3 = gravity * (substep * substep)
	for knot: int in free:
		var now: Vector3 = knots[knot]
		knots[knot] = now + ((now - _before[knot]) * kept + fall)
		_before[knot] = now


func solve_springs() -> void:
	_solve_rods(_springs)


func solve_cords() -> void:
	if _hoop.cords_resist_compression:
		_solve_rods(_cords)
		return
	var ends_a: PackedInt32Array = _cords.a
	var ends_b: PackedInt32Array = _cords.b
	var rests: PackedFloat64Array = _cords.rest
	var shares: PackedFloat64Array = _cords.a_share
	var firmness: PackedFloat64Array = _cords.firmness
	var longest: float = 1.0 + _hoop.net_stretch_limit
	for cord: int in rests.size():
		var a: int = ends_a[cord]
		var b: int = ends_b[cord]
		var span: Vector3 = knots[b] - knots[a]
		var length: float = span.length()
		var rest: float = rests[cord]
		if length > rest:
			span *= maxf((length - rest) * firmness[cord], length - rest * longest) / length
			var move: Vector3 = span * shares[cord]
			knots[a] += move
			knots[b] += move - span


## Lists the strands that may come within [param margin] of [param pusher].
func find_strands(pusher: HoopholeNetPusher, margin: float) -> void:
	var strands: PackedInt32Array = []
	var offsets: PackedVector3Array = []
	var centre: Vector3 = pusher.position
	var half_axis: Vector3 = pusher.half_axis
	var is_sphere: bool = half_axis == Vector3.ZERO
	var reach: float = pusher.radius + margin
	var on_axis: Vector3 = centre
	for strand: int in _strand_a.size():
		var a: Vector3 = knots[_strand_a[strand]]
		var b: Vector3 = knots[_strand_b[strand]]
		if not is_sphere:
			on_axis = Geometry3D.get_closest_point_to_segment(a.lerp(b, 0.5), centre - half_axis, centre + half_axis)
		if Geometry3D.get_closest_point_to_segment(on_axis, a, b).distance_to(on_axis) < reach + _strand_radii[strand]:
			strands.append(strand)
			offsets.append(on_axis - centre)
	pusher.strands = strands
	pusher.offsets = offsets


## Pushes the listed strands out of [param pusher], with friction, and pushes it back.
func collide(pusher: HoopholeNetPusher) -> void:
	var strands: PackedInt32Array = pusher.strands
	var offsets: PackedVector3Array = pusher.offsets
	var radius: float = pusher.radius
	var centre: Vector3 = pusher.position
	var travel: Vector3 = pusher.velocity * substep
	var turn: Vector3 = pusher.spin * substep
	var lightness: float = _mean_mass * pusher.inverse_mass
	var friction: float = _hoop.net_friction * pusher.friction
	var creep: float = _hoop.net_creep_speed * substep + 1e-9
	var strength: float = _hoop.ball_push_strength
	var moment: Vector3 = Vector3.ZERO
	var pushed: Vector3 = Vector3.ZERO
	for index: int in strands.size():
		var strand: int = strands[index]
		var a: int = _strand_a[strand]
		var b: int = _strand_b[strand]
		var on_axis: Vector3 = centre + offsets[index]
		var point: Vector3 = Geometry3D.get_closest_point_to_segment(on_axis, knots[a], knots[b])
		var depth: float = radius + _strand_radii[strand] - point.distance_to(on_axis)
		if depth <= 0.0:
			continue
		depth *= strength
		var along: float = point.distance_to(knots[a]) / (knots[b].distance_to(knots[a]) + 1e-9)
		var normal: Vector3 = on_axis.direction_to(point)
		var arm: Vector3 = point - centre
		var slip: Vector3 = point - _before[a].lerp(_before[b], along) - travel - turn.cross(arm)
		slip -= normal * slip.dot(normal)
		var lever_a: float = _mobilities[a] * (1.0 - along)
		var lever_b: float = _mobilities[b] * along
		var weight: float = maxf(lerpf(lever_a, lever_b, along),
				maxf(_mobilities[a], _mobilities[b]) * _LEAST_CONTACT_WEIGHT) + lightness
		var shift: Vector3 = (normal * depth - slip * minf(1.0, friction * depth / maxf(slip.length(), creep))) / weight
		knots[a] += shift * lever_a
		knots[b] += shift * lever_b
		centre -= shift * lightness
		pushed += shift
		moment += arm.cross(shift)
	var impulse: Vector3 = pushed * (-_mean_mass / substep)
	# With so few substeps a loaded cord stretches and springs back, which a real one does not. So the net may turn a
	# body and slow it, but not speed it up.
	var change: Vector3 = impulse * pusher.inverse_mass
	var speed: float = maxf(pusher.velocity.length(), _FASTEST_REBOUND)
	if pusher.inverse_mass > 0.0:
		impulse = ((pusher.velocity + change).limit_length(speed) - pusher.velocity) / pusher.inverse_mass
	pusher.position = centre
	pusher.impulse += impulse
	pusher.velocity += impulse * pusher.inverse_mass
	pusher.spin -= moment * (_mean_mass / substep * pusher.inverse_inertia)


## Applies the cords' internal damping and the air's drag for [param duration], each implicitly, so that neither can
## reverse a motion. Returns the speed of the fastest knot.
func dissipate(duration: float) -> float:
	var slow_loss: float = _hoop.net_cord_damping * duration / _mean_mass
	var fast_loss: float = slow_loss / pow(_DAMPING_DOUBLING_SPEED * substep, 2.0)
	var ends_a: PackedInt32Array = _cords.a
	var ends_b: PackedInt32Array = _cords.b
	for cord: int in ends_a.size() if slow_loss > 0.0 else 0:
		var a: int = ends_a[cord]
		var b: int = ends_b[cord]
		var relative: Vector3 = (knots[b] - _before[b]) - (knots[a] - _before[a])
		var loss: float = slow_loss + fast_loss * relative.length_squared()
		relative *= loss / (1.0 + loss * (_mobilities[a] + _mobilities[b]))
		_before[a] -= relative * _mobilities[a]
		_before[b] += relative * _mobilities[b]
	var air: float = _hoop.air_density * duration / substep
	var furthest: float = 0.0
	for knot: int in free:
		var move: Vector3 = knots[knot] - _before[knot]
		var distance: float = move.length()
		_before[knot] = knots[knot] - move / (1.0 + air * _drags[knot] * distance)
		furthest = maxf(furthest, distance)
	return furthest / substep


## Moves a knot out of a surface, and stops its motion into that.
func push_out(knot: int, normal: Vector3, depth: float) -> void:
	var move: Vector3 = knots[knot] - _before[knot]
	knots[knot] += normal * depth
	_before[knot] = knots[knot] - (move - normal * minf(0.0, move.dot(normal)))


func _solve_rods(links: Links) -> void:
	var ends_a: PackedInt32Array = links.a
	var ends_b: PackedInt32Array = links.b
	var rests: PackedFloat64Array = links.rest
	var shares: PackedFloat64Array = links.a_share
	var firmness: PackedFloat64Array = links.firmness
	for link: int in rests.size():
		var a: int = ends_a[link]
		var b: int = ends_b[link]
		var span: Vector3 = knots[b] - knots[a]
		span = (span - span.normalized() * rests[link]) * firmness[link]
		var move: Vector3 = span * shares[link]
		knots[a] += move
		knots[b] += move - span


func _weigh_knots(net: Dictionary, count: int) -> void:
	var weights: PackedFloat64Array = net["knotWeights"]
	var pinned: Array = net["pinned"]
	var mean_weight: float = 0.0
	for weight: float in weights:
		mean_weight += weight / count
	_drags.resize(count)
	_mobilities.resize(count)
	for knot: int in count:
		if not pinned[knot]:
			free.append(knot)
			_mobilities[knot] = 1.0 if weights.is_empty() else mean_weight / weights[knot]


func _add_strand(a: int, b: int, radius: float) -> void:
	_strand_a.append(a)
	_strand_b.append(b)
	_strand_radii.append(radius)
