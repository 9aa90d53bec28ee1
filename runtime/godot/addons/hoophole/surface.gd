class_name HoopholeSurface
extends RefCounted
## Hoophole multiplies the restitutions of two things that touch, and their frictions. Godot adds the bounces and takes
## the lower friction. These materials give the same result where the engine resolves a contact.

## The restitution of a basketball.
const _USUAL_BOUNCE: float = 0.88


## For scenery. A body with a basketball's bounce rebounds as in the preview, and one with none does not rebound.
static func material_of(restitution: float, friction: float) -> PhysicsMaterial:
	var material: PhysicsMaterial = PhysicsMaterial.new()
	material.absorbent = true
	material.bounce = _USUAL_BOUNCE * (1.0 - restitution)
	material.friction = friction
	return material


## For a prop on a ground with [param ground_friction].
static func prop_material_of(friction: float, ground_friction: float) -> PhysicsMaterial:
	var material: PhysicsMaterial = PhysicsMaterial.new()
	material.friction = friction * ground_friction
	material.rough = friction > 1.0
	return material
