@tool
class_name HoopholeCity
extends Node3D
## The parent of a city's props, which are named after it: [code]City_1[/code], [code]City_2[/code] and so on.


## The simulation that plays its props. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)
