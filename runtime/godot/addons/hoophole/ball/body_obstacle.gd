class_name HoopholeBodyObstacle
extends HoopholeObstacle
## Any body of the physics engine as balls meet it. Its surface is found by shape queries.

const _MOST_POINTS: int = 48

var rid: RID
## The other bodies that a query could find. The ball that is being moved sets it.
var others: Array[RID] = []

var _scout: HoopholeScout
var _start: Vector3


func _init(body: Node3D, body_rid: RID, scout: HoopholeScout) -> void:
	node = body
	rid = body_rid
	_scout = scout
	_read_surface()
	var state: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(rid)
	origin = state.transform.origin + state.center_of_mass
	_start = origin
	velocity = state.linear_velocity
	spin = state.angular_velocity
	if PhysicsServer3D.body_get_mode(rid) >= PhysicsServer3D.BODY_MODE_RIGID:
		inverse_mass = state.inverse_mass
		inverse_inertia = state.inverse_inertia_tensor
		asleep = state.sleeping


func probe(centre: Vector3, _radius: float, reach: float, time: float, found: Array[HoopholeContact]) -> void:
	var from: Vector3 = centre - (origin + velocity * time - _start) # The engine has not moved the body yet.
	var pairs: Array[Vector3] = _scout.points_near(from, reach, others, _MOST_POINTS)
	for index: int in range(0, pairs.size(), 2):
		var normal: Vector3 = pairs[index].direction_to(from)
		if normal != Vector3.ZERO:
			found.append(HoopholeContact.new(self, (from - pairs[index + 1]).dot(normal), normal))


## Passes on what balls have given it.
func finish_step() -> void:
	if impulse != Vector3.ZERO:
		PhysicsServer3D.body_apply_central_impulse(rid, impulse)
		PhysicsServer3D.body_apply_torque_impulse(rid, angular_impulse)


func _read_surface() -> void:
	if node is HoopholeProp or node is HoopholeBall:
		restitution = node.get(&"restitution")
		friction = node.get(&"friction")
		return
	# The server holds an absorbent bounce and a rough friction as negative numbers.
	var bounce: float = PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_BOUNCE)
	var grip: float = PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_FRICTION)
	restitution = clampf(1.0 + bounce, 0.0, 1.0)
	friction = absf(grip)
