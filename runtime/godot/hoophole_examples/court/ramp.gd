@tool
extends StaticBody3D
## A curved ramp that rises along +X. It is an ordinary body with a triangle mesh, which Hoophole's balls meet with no set-up.

const SIZE: Vector3 = Vector3(4.0, 1.2, 2.2)
const SLICES: int = 16
const DECK_COLORS: Array[Color] = [Color("ffd23f"), Color("f7b32b")]
const SIDE_COLOR: Color = Color("25386b")

@export var material: Material


func _ready() -> void:
	var surface: SurfaceTool = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_smooth_group(-1)
	for slice: int in SLICES:
		var low: Vector2 = _profile(slice)
		var high: Vector2 = _profile(slice + 1)
		_add_strip(surface, low, high, DECK_COLORS[slice % 2])
		for side: float in [-1.0, 1.0]:
			var z: float = side * SIZE.z / 2.0
			var corners: Array[Vector3] = [Vector3(low.x, low.y, z), Vector3(high.x, high.y, z), Vector3(high.x, -0.1, z), Vector3(low.x, -0.1, z)]
			if side < 0.0:
				corners.reverse()
			_add_quad(surface, corners, SIDE_COLOR)
	_add_strip(surface, _profile(SLICES), Vector2(SIZE.x, -0.1), SIDE_COLOR)
	surface.generate_normals()

	var look: MeshInstance3D = MeshInstance3D.new()
	look.mesh = surface.commit()
	look.material_override = material
	add_child(look)
	var collider: CollisionShape3D = CollisionShape3D.new()
	collider.shape = look.mesh.create_trimesh_shape()
	add_child(collider)


func _profile(slice: int) -> Vector2:
	var share: float = float(slice) / SLICES
	return Vector2(SIZE.x * share, SIZE.y * pow(share, 1.6))


# A face across the whole width.
func _add_strip(surface: SurfaceTool, from: Vector2, to: Vector2, color: Color) -> void:
	var z: float = SIZE.z / 2.0
	_add_quad(surface, [Vector3(from.x, from.y, -z), Vector3(to.x, to.y, -z), Vector3(to.x, to.y, z), Vector3(from.x, from.y, z)], color)


func _add_quad(surface: SurfaceTool, corners: Array[Vector3], color: Color) -> void:
	surface.set_color(color)
	for corner: int in [0, 1, 2, 0, 2, 3]:
		surface.add_vertex(corners[corner])
