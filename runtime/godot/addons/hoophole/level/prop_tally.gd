class_name HoopholePropTally
extends RefCounted
## A number of props, and their mass.

var count: int = 0
var mass: float = 0.0


## With a [param change] of -1, it takes the prop away.
func add(prop_mass: float, change: int = 1) -> void:
	count += change
	mass += change * prop_mass


## From 0 to 1.
func share_of(whole: HoopholePropTally, by_count: bool) -> float:
	if whole.count == 0:
		return 0.0
	return float(count) / whole.count if by_count else minf(mass / whole.mass, 1.0)
