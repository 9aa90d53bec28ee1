class_name HoopholeStepper
extends Node
## An internal child of the tree's root, which steps a [HoopholeSimulation] late in each physics frame.

const _PRIORITY: int = 10000

var _simulation: WeakRef


func _init(simulation: HoopholeSimulation, tree: SceneTree) -> void:
	_simulation = weakref(simulation)
	process_physics_priority = _PRIORITY
	if tree.root.is_node_ready():
		_attach(tree.root)
	else: # The root takes no children while the first scene enters it.
		tree.root.ready.connect(_attach.bind(tree.root), CONNECT_ONE_SHOT)


func _physics_process(delta: float) -> void:
	var simulation: HoopholeSimulation = _simulation.get_ref()
	if simulation != null:
		simulation.step(delta)


func _attach(root: Node) -> void:
	root.add_child(self, false, INTERNAL_MODE_BACK)
