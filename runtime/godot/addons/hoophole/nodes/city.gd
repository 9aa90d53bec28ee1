@tool
class_name HoopholeCity
extends Node3D
## The parent of a city's props, which are named after it: [code]City_1[/code], [code]City_2[/code] and so on.
