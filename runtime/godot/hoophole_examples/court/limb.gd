extends Node3D
## An arm or a leg of two capsules, which bends to reach a point.

@export var length: float = 0.72
@export var radius: float = 0.06
## The way that the elbow or the knee points.
@export var bend: Vector3 = Vector3.BACK
@export var upper_material: Material
@export var lower_material: Material
@export var tip_material: Material

@onready var _upper: Node3D = _add_capsule(radius * 1.2, length / 2.0, upper_material)
@onready var _lower: Node3D = _add_capsule(radius, length / 2.0, lower_material)
@onready var _tip: Node3D = _add_capsule(radius * 1.3, radius, tip_material)


## Moves the hand or the foot part of the way to a point in the parent's space.
func reach(point: Vector3, weight: float) -> void:
	var end: Vector3 = _tip.position.lerp((point - position).limit_length(length), weight)
	var slack: float = sqrt(maxf(length * length - end.length_squared(), 0.0)) / 2.0
	var joint: Vector3 = end / 2.0 + end.cross(bend).cross(end).normalized() * slack
	_span(_upper, Vector3.ZERO, joint)
	_span(_lower, joint, end)
	_tip.transform = Transform3D(Basis(Vector3.RIGHT, PI / 2.0), end)


func _span(part: Node3D, from: Vector3, to: Vector3) -> void:
	part.transform = Transform3D(Basis(Quaternion(Vector3.UP, from.direction_to(to))), (from + to) / 2.0)


func _add_capsule(thickness: float, span: float, material: Material) -> Node3D:
	var capsule: CapsuleMesh = CapsuleMesh.new()
	capsule.radius = thickness
	capsule.height = span + 2.0 * thickness
	capsule.radial_segments = 12
	capsule.rings = 3
	capsule.material = material
	var part: MeshInstance3D = MeshInstance3D.new()
	part.mesh = capsule
	add_child(part)
	return part
