class_name HoopholeSurface
extends RefCounted
## Hoophole multiplies the restitutions of two things that touch, and their frictions. Godot adds the bounces and takes
## the lower friction. These materials give the same result where the engine resolves a contact.

## The restitution of a basketball.
const _USUAL_BOUNCE: float = 0.88
## The restitution and the friction of a guest that has no material.
const _PLAIN_GUEST: Vector2 = Vector2(1.0, 1.0)


## For scenery. A body with a basketball's bounce rebounds as in the preview, and one with none does not rebound.
static func material_of(restitution: float, friction: float) -> PhysicsMaterial:
	var material: PhysicsMaterial = PhysicsMaterial.new()
	material.absorbent = true
	material.bounce = _USUAL_BOUNCE * (1.0 - restitution)
	material.friction = friction
	return material


## For a prop that Godot's own physics moves.
static func prop_material_of(friction: float) -> PhysicsMaterial:
	var material: PhysicsMaterial = PhysicsMaterial.new()
	material.friction = friction
	material.rough = friction > 1.0
	return material


## The restitution and the friction that one of the game's own things has in the simulation. [param owner] is its node,
## and may be null.
static func of_guest(owner: Object) -> Vector2:
	var material: PhysicsMaterial = null
	if owner != null:
		material = owner.get(&"physics_material" if owner.is_class("GridMap") else &"physics_material_override")
	if material == null:
		return _PLAIN_GUEST
	var restitution: float = 1.0 - material.bounce / _USUAL_BOUNCE if material.absorbent else material.bounce
	return Vector2(clampf(restitution, 0.0, 1.0), maxf(material.friction, 0.0))
