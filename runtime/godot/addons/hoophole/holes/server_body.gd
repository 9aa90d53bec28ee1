class_name HoopholeServerBody
extends RefCounted
## A body of the physics server that has no node, and is one triangle mesh. It lasts as long as this object.

var rid: RID = PhysicsServer3D.body_create()

var _shape: ConcavePolygonShape3D = ConcavePolygonShape3D.new()


## Queries report [param owner] as its collider.
func _init(space: RID, mode: PhysicsServer3D.BodyMode, layer: int, position: Vector3, owner: Node3D) -> void:
	PhysicsServer3D.body_set_mode(rid, mode)
	PhysicsServer3D.body_set_collision_layer(rid, layer)
	PhysicsServer3D.body_set_collision_mask(rid, 0)
	PhysicsServer3D.body_attach_object_instance_id(rid, owner.get_instance_id())
	move_to(position)
	PhysicsServer3D.body_set_space(rid, space)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		PhysicsServer3D.free_rid(rid)


## A kinematic body travels there in the next step, and a static one is there at once.
func move_to(position: Vector3) -> void:
	PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, Transform3D(Basis.IDENTITY, position))


## The triangles are clockwise seen from outside.
func set_mesh(faces: PackedVector3Array) -> void:
	PhysicsServer3D.body_clear_shapes(rid)
	if not faces.is_empty():
		_shape.set_faces(faces)
		PhysicsServer3D.body_add_shape(rid, _shape.get_rid())
