@tool
class_name HoopholeGltfExtension
extends GLTFDocumentExtension
## Builds playable nodes from the world definition in a Hoophole export, and leaves any other glTF alone.
##
## The editor plugin registers it. To load exports at run time, register one with
## [method GLTFDocument.register_gltf_document_extension], with first priority.

const _BUILDER: StringName = &"hoophole_builder"


func _import_preflight(state: GLTFState, _extensions: PackedStringArray) -> Error:
	var outline: HoopholeOutline = HoopholeOutline.new(state.json)
	if not outline.is_export():
		return ERR_SKIP
	var problem: String = HoopholeDefinitionCheck.new().problem_of(outline.definition())
	if problem.is_empty():
		problem = outline.problem_of_nodes()
	if not problem.is_empty():
		push_error("Hoophole: %s: %s. It is imported as plain meshes." % [state.filename, problem])
		return ERR_SKIP
	outline.restore_uncut_parts()
	outline.strip()
	var builder: HoopholeNodeBuilder = HoopholeNodeBuilder.new(outline)
	for warning: String in builder.warnings():
		push_warning("Hoophole: %s: %s." % [state.filename, warning])
	state.set_additional_data(_BUILDER, builder)
	return OK


func _generate_scene_node(state: GLTFState, gltf_node: GLTFNode, _scene_parent: Node) -> Node3D:
	var builder: HoopholeNodeBuilder = state.get_additional_data(_BUILDER)
	return builder.node_for(gltf_node.original_name)


func _import_post(state: GLTFState, root: Node) -> Error:
	var builder: HoopholeNodeBuilder = state.get_additional_data(_BUILDER)
	builder.finish(root)
	return OK
