@tool
class_name HoopholeGltfExtension
extends GLTFDocumentExtension
## Builds playable nodes from the world definition in a Hoophole export, and leaves any other glTF alone.
##
## The editor plugin registers it. To load exports at run time, register one with
## [method GLTFDocument.register_gltf_document_extension], with first priority.

## Godot's JSON parser changes the last digits of numbers, so the definition is read again from the export's file.
## Before [method GLTFDocument.append_from_buffer], give the state the same bytes as metadata under this name.
## Without them the level plays, but not with exactly the preview's numbers.
const BYTES: StringName = &"hoophole_bytes"

const _BUILDER: StringName = &"hoophole_builder"


func _import_preflight(state: GLTFState, _extensions: PackedStringArray) -> Error:
	var outline: HoopholeOutline = HoopholeOutline.new(state.json)
	if not outline.is_export():
		return ERR_SKIP
	var definition: HoopholeDefinition = HoopholeDefinition.new()
	var problem: String = definition.read(_bytes_of(state))
	if problem.is_empty():
		problem = outline.prepare()
	if not problem.is_empty():
		push_error("Hoophole: %s: %s. It is imported as plain meshes." % [state.filename, problem])
		return ERR_SKIP
	state.set_additional_data(_BUILDER, HoopholeNodeBuilder.new(outline, definition))
	return OK


func _generate_scene_node(state: GLTFState, gltf_node: GLTFNode, _scene_parent: Node) -> Node3D:
	var builder: HoopholeNodeBuilder = state.get_additional_data(_BUILDER)
	return builder.node_for(gltf_node.original_name)


func _import_post(state: GLTFState, root: Node) -> Error:
	var builder: HoopholeNodeBuilder = state.get_additional_data(_BUILDER)
	builder.finish(root)
	if not Engine.is_editor_hint(): # The editor has yet to make the meshes, and then runs post_import.gd.
		HoopholeMeshFinisher.new().finish(root)
	return OK


func _bytes_of(state: GLTFState) -> PackedByteArray:
	var given: Variant = state.get_meta(BYTES, false)
	if given is PackedByteArray:
		return given
	var wanted: String = "gltf" if state.glb_data.is_empty() else "glb"
	for extension: String in [wanted, wanted.to_upper()]:
		var path: String = state.base_path.path_join("%s.%s" % [state.filename, extension])
		if not state.filename.is_empty() and FileAccess.file_exists(path):
			return FileAccess.get_file_as_bytes(path)
	return JSON.stringify({"extras": state.json.get("extras")}, "", false, true).to_utf8_buffer()
