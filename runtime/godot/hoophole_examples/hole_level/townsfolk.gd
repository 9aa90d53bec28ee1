extends Node3D
## Puts people and a car on a level's largest ground, with the same names in every run.

const Car = preload("car.gd")
const Person = preload("person.gd")
const CAR: PackedScene = preload("car.tscn")
const PERSON: PackedScene = preload("person.tscn")

const MOST_PEOPLE: int = 16
const AREA_PER_PERSON: float = 140.0
const LEAST_WIDTH_FOR_A_CAR: float = 30.0


func populate(level: Node) -> void:
	var ground: HoopholeGround = _largest_ground(level)
	if ground == null:
		return
	global_transform = ground.global_transform.translated_local(Vector3(ground.centre.x, 0.0, ground.centre.y))
	var reach: Vector3 = Vector3(ground.size.x, 0.0, ground.size.y) / 2.0
	var count: int = mini(MOST_PEOPLE, floori(ground.size.x * ground.size.y / AREA_PER_PERSON))
	for index: int in count:
		var person: Person = PERSON.instantiate()
		person.name = "Person%d" % index
		person.reach = reach - Vector3(1.0, 0.0, 1.0)
		person.shirt = Color.from_hsv(float(index) / count, 0.75, 1.0)
		# They stand along the two streets that cross in the middle.
		person.position = reach * Vector3(1.0 / reach.length(), 0.0, 0.3 + 0.6 * index / count).rotated(Vector3.UP, index * PI / 2.0)
		add_child(person)
	if minf(ground.size.x, ground.size.y) >= LEAST_WIDTH_FOR_A_CAR:
		var car: Car = CAR.instantiate()
		car.lap = reach * 2.0 / 3.0
		car.position = Vector3(-car.lap.x, 0.1, 0.0)
		add_child(car)


func _largest_ground(level: Node) -> HoopholeGround:
	var largest: HoopholeGround = null
	for ground: HoopholeGround in level.find_children("*", "HoopholeGround"):
		if largest == null or ground.size.x * ground.size.y > largest.size.x * largest.size.y:
			largest = ground
	return largest
