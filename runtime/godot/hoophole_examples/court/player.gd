extends CharacterBody3D
## Runs and jumps. It needs no code for Hoophole, which lets any character kick balls and push nets.

const SPEED: float = 5.5
const ACCELERATION: float = 28.0
const JUMP_SPEED: float = 5.2
const GRAVITY: float = 14.0
const TURN_RATE: float = 12.0

## While this is set, the player slows down and faces it.
var aim: Node3D


func _physics_process(delta: float) -> void:
	var input: Vector2 = Input.get_vector(&"court_left", &"court_right", &"court_forward", &"court_back")
	var wanted: Vector3 = Vector3(input.x, 0.0, input.y) * SPEED * (0.3 if aim and is_on_floor() else 1.0)
	var run: Vector3 = velocity.slide(Vector3.UP).move_toward(wanted, ACCELERATION * delta * (1.0 if is_on_floor() else 0.2))
	velocity = Vector3(run.x, velocity.y - GRAVITY * delta, run.z)
	if is_on_floor() and Input.is_action_just_pressed(&"court_jump"):
		velocity.y = JUMP_SPEED
	move_and_slide()
	turn_to(aim.global_position - global_position if aim else wanted, TURN_RATE * delta)


func turn_to(direction: Vector3, weight: float) -> void:
	if not direction.is_zero_approx():
		rotation.y = lerp_angle(rotation.y, atan2(-direction.x, -direction.z), weight)
