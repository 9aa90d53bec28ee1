@tool
extends EditorPlugin
## Has the editor import Hoophole's exports as playable nodes.

var _extension: HoopholeGltfExtension


func _enter_tree() -> void:
	_extension = HoopholeGltfExtension.new()
	GLTFDocument.register_gltf_document_extension(_extension, true)
	HoopholeStaleImports.forget()


func _exit_tree() -> void:
	GLTFDocument.unregister_gltf_document_extension(_extension)
