class_name HoopholeGuest
extends RefCounted
## A sphere or a capsule near a hoop: a [HoopholeBall], or one shape of one of the game's own bodies.

var body: Node3D
## In world axes, and moved on as the step goes.
var state: HoopholeBallState
var half_axis: Vector3
var pusher: HoopholeNetPusher = HoopholeNetPusher.new()
var meets_net: bool = true
## Null for what cannot score.
var judge: HoopholeGoalJudge
var contacts: HoopholeContactLog

var _play: HoopholeBallPlay # Null for the game's own.
var _rid: RID
var _impulse: Vector3
var _start_spin: Vector3


static func of_ball(play: HoopholeBallPlay) -> HoopholeGuest:
	var guest: HoopholeGuest = HoopholeGuest.new()
	guest.body = play.ball
	guest.state = play.mover.ball
	guest.contacts = play.contacts
	guest._play = play
	return guest


## From one result of a shape query. It is null for any other kind of shape.
static func of_shape(hit: Dictionary) -> HoopholeGuest:
	var rid: RID = hit["rid"]
	var index: int = hit["shape"]
	var shape: RID = PhysicsServer3D.body_get_shape(rid, index)
	var type: PhysicsServer3D.ShapeType = PhysicsServer3D.shape_get_type(shape)
	if type != PhysicsServer3D.SHAPE_SPHERE and type != PhysicsServer3D.SHAPE_CAPSULE:
		return null
	var engine: PhysicsDirectBodyState3D = PhysicsServer3D.body_get_direct_state(rid)
	var pose: Transform3D = engine.transform * PhysicsServer3D.body_get_shape_transform(rid, index)
	var guest: HoopholeGuest = HoopholeGuest.new()
	guest.body = hit["collider"]
	guest.state = HoopholeBallState.new()
	guest._rid = rid
	if type == PhysicsServer3D.SHAPE_SPHERE:
		guest.state.radius = PhysicsServer3D.shape_get_data(shape)
	else:
		var sizes: Dictionary = PhysicsServer3D.shape_get_data(shape)
		var height: float = sizes["height"]
		guest.state.radius = sizes["radius"]
		guest.half_axis = pose.basis.y * (height / 2.0 - guest.state.radius)
	guest.state.radius *= pose.basis.x.length()
	guest._read_motion(engine, pose.origin)
	return guest


func is_ball() -> bool:
	return _play != null


## A [HoopholeBall], or a rigid body that is one sphere.
func can_score() -> bool:
	return is_ball() or (body is RigidBody3D and half_axis == Vector3.ZERO
			and PhysicsServer3D.body_get_shape_count(_rid) == 1)


## Moves one of the game's own as the engine is about to. Its mover has already moved a ball.
func fly(duration: float) -> void:
	if not is_ball():
		state.fly(state.gravity, duration)


## Fills in [member pusher] as at the start of a slice. [param frame] is the hoop's at the end of that.
func enter(frame: Transform3D, frame_velocity: Vector3, duration: float) -> void:
	pusher.velocity = (state.velocity - frame_velocity) * frame.basis
	pusher.position = state.position * frame - pusher.velocity * duration
	pusher.spin = state.spin * frame.basis
	pusher.half_axis = half_axis * frame.basis
	pusher.radius = state.radius
	pusher.friction = state.friction
	pusher.inverse_mass = state.inverse_mass
	pusher.inverse_inertia = state.inverse_inertia


## Takes what the net did to [member pusher].
func leave(frame: Transform3D, hoop: HoopholeHoop) -> void:
	if pusher.impulse == Vector3.ZERO:
		return
	var impulse: Vector3 = frame.basis * pusher.impulse
	state.position = frame * pusher.position
	state.velocity += impulse * state.inverse_mass
	state.spin = frame.basis * pusher.spin
	_impulse += impulse
	if is_ball():
		_play.note_touches() # So that signals come in the order of their contacts.
	contacts.note(hoop, &"net", state.position - impulse.normalized() * state.radius, impulse)
	pusher.impulse = Vector3.ZERO


## Gives one of the game's own rigid bodies what it had from the net in this step.
func finish_step() -> void:
	if is_ball() or state.inverse_mass == 0.0 or _impulse == Vector3.ZERO:
		return
	PhysicsServer3D.body_apply_central_impulse(_rid, _impulse)
	PhysicsServer3D.body_apply_torque_impulse(_rid, (state.spin - _start_spin) / state.inverse_inertia)


func _read_motion(engine: PhysicsDirectBodyState3D, centre: Vector3) -> void:
	state.position = centre
	state.velocity = engine.get_velocity_at_local_position(centre - engine.transform.origin)
	state.spin = engine.angular_velocity
	_start_spin = state.spin
	var grip: float = PhysicsServer3D.body_get_param(_rid, PhysicsServer3D.BODY_PARAM_FRICTION)
	state.friction = absf(grip)
	if PhysicsServer3D.body_get_mode(_rid) >= PhysicsServer3D.BODY_MODE_RIGID:
		state.gravity = Vector3.ZERO if engine.sleeping else engine.total_gravity
		state.inverse_mass = engine.inverse_mass
		state.inverse_inertia = maxf(engine.inverse_inertia[engine.inverse_inertia.min_axis_index()], 1e-9)
