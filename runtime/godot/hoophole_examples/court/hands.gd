extends Node3D
## Picks up the ball, dribbles it, carries it and lets it go. The node's own position is where a carried ball is.

enum State { EMPTY, DRIBBLING, CARRYING }

const AT_HIP: Vector3 = Vector3(0.42, 0.95, -0.35)
const OVERHEAD: Vector3 = Vector3(0.1, 2.05, -0.25)
const REACH: float = 1.15
const PUSH_SPEED: float = 4.5
const STEERING: float = 14.0

@export var player: CharacterBody3D
@export var ball: HoopholeBall

var state: State = State.EMPTY
## Keeps the ball overhead, as a jump does.
var raised: bool = false
var _wait: float = 0.0


func _physics_process(delta: float) -> void:
	_wait -= delta
	var carries: bool = state != State.EMPTY and (raised or not player.is_on_floor())
	position = position.lerp(OVERHEAD if carries else AT_HIP, 14.0 * delta)
	if state == State.EMPTY:
		if _wait <= 0.0 and ball.global_position.distance_to(player.global_position + Vector3.UP * 0.7) < REACH:
			ball.add_collision_exception_with(player)
			_carry()
	elif carries or (state == State.CARRYING and not _can_dribble()):
		_carry()
	elif ball.global_position.distance_to(global_position) > 2.0:
		let_go(ball.linear_velocity, ball.angular_velocity)
	else:
		_dribble()


func let_go(velocity: Vector3, spin: Vector3) -> void:
	state = State.EMPTY
	raised = false
	_wait = 0.6
	ball.launch(velocity, spin)
	ball.remove_collision_exception_with(player)


func _carry() -> void:
	if state != State.CARRYING:
		state = State.CARRYING
		global_position = ball.global_position # The hands meet the ball, so that it does not jump to them.
		ball.hold(self)


# A held ball passes through scenery, so it must not be let go inside the ramp or a wall.
func _can_dribble() -> bool:
	var chest: Vector3 = player.global_position + Vector3.UP * AT_HIP.y
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(chest, ball.global_position)
	ray.exclude = [player.get_rid(), ball.get_rid()]
	return position.distance_to(AT_HIP) < 0.15 and get_world_3d().direct_space_state.intersect_ray(ray).is_empty()


# Each bounce is the simulation's. The hand only pushes the ball down at the top, and keeps it beside the player.
func _dribble() -> void:
	var offset: Vector3 = global_position - ball.global_position
	var velocity: Vector3 = (player.velocity + offset * STEERING).slide(Vector3.UP)
	velocity.y = ball.linear_velocity.y
	if state == State.CARRYING or (velocity.y > 0.0 and offset.y < 0.05):
		velocity.y = -PUSH_SPEED
	if absf(velocity.y) < 0.2:
		_carry() # The bounce fell short.
	else:
		state = State.DRIBBLING
		ball.launch(velocity, ball.angular_velocity)
