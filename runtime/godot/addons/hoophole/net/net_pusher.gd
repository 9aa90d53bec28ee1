class_name HoopholeNetPusher
extends RefCounted
## A sphere or a capsule as a net meets it, in the hoop's frame. The net moves it and pushes it back.

var position: Vector3
var velocity: Vector3
var spin: Vector3
var radius: float
## From its centre to that of one end. It is zero for a sphere.
var half_axis: Vector3
## Both are zero for what the net cannot push.
var inverse_mass: float
var inverse_inertia: float
var friction: float
## What the net has given it in the last slice, even if it cannot be pushed.
var impulse: Vector3

## The net's strands that it may touch in this slice, and for each the offset of its axis's nearest point.
var strands: PackedInt32Array = []
var offsets: PackedVector3Array = []
