extends MeshInstance3D
## A bright ring round the hole that is its parent.

@onready var _hole: HoopholeHole = get_parent()


func _ready() -> void:
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	paint.albedo_color = Color.AQUA if _hole.control == HoopholeHole.Steering.PLAYER else Color.TOMATO
	var ring: TorusMesh = TorusMesh.new()
	ring.inner_radius = 1.0
	ring.outer_radius = 1.08
	ring.ring_segments = 6
	ring.material = paint
	mesh = ring
	cast_shadow = SHADOW_CASTING_SETTING_OFF


func _process(_delta: float) -> void:
	visible = _hole.is_open()
	scale = Vector3(_hole.radius, 1.0, _hole.radius)
