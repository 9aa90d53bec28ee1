extends VehicleBody3D
## Drives laps of a rectangle. It crosses a small hole, and falls into a large one with no code of its own.

const CRUISING_SPEED: float = 4.0
const FORCE: float = 900.0
const FULL_LOCK: float = 0.65
## In radians round the lap.
const LOOK_AHEAD: float = 0.17
## It backs up for a while when it has been held up for this many seconds.
const PATIENCE: float = 2.0

## The distance of the lap's sides from its parent's origin, along X and Z.
var lap: Vector3 = Vector3(16.0, 0.0, 16.0)

var _held_up: float = 0.0


func _physics_process(delta: float) -> void:
	var speed: float = linear_velocity.dot(global_basis.z)
	_held_up = fmod(_held_up + delta, 1.7 * PATIENCE) if speed < 0.5 else 0.0
	var gear: float = -1.0 if _held_up > PATIENCE else 1.0
	var target: Vector3 = _point_ahead() * transform
	steering = move_toward(steering, gear * clampf(atan2(target.x, target.z), -FULL_LOCK, FULL_LOCK), 3.0 * delta)
	engine_force = FORCE * clampf(gear * CRUISING_SPEED - speed, -1.0, 1.0)


## In its parent's axes. It follows from the car's position alone, so a saved game needs nothing more.
func _point_ahead() -> Vector3:
	var bearing: Vector3 = Vector3(position.x / lap.x, 0.0, position.z / lap.z).rotated(Vector3.UP, LOOK_AHEAD)
	return lap * bearing / maxf(0.01, maxf(absf(bearing.x), absf(bearing.z)))
