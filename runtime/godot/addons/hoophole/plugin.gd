@tool
extends EditorPlugin
## Has the editor import Hoophole's exports as playable nodes, and export a game with all that it needs.

var _importer: GLTFDocumentExtension
var _post_import: EditorScenePostImportPlugin
var _exporter: HoopholeExportPlugin


func _enter_tree() -> void:
	_exporter = HoopholeExportPlugin.new()
	add_export_plugin(_exporter)
	if not GDExtensionManager.is_extension_loaded(HoopholeLibraries.EXTENSION):
		var platform: String = HoopholeLibraries.platforms_with(OS.has_feature)[0]
		push_error(HoopholeLibraries.advice(platform) + "\nThen choose Project > Reload Current Project.")
		return
	# Without the library the importer does not compile, so this script must not name its class.
	_importer = (load("res://addons/hoophole/import/gltf_extension.gd") as GDScript).new()
	GLTFDocument.register_gltf_document_extension(_importer, true)
	_post_import = (load("res://addons/hoophole/import/post_import.gd") as GDScript).new()
	add_scene_post_import_plugin(_post_import)
	HoopholeStaleImports.forget()


func _exit_tree() -> void:
	remove_export_plugin(_exporter)
	if _importer:
		GLTFDocument.unregister_gltf_document_extension(_importer)
		remove_scene_post_import_plugin(_post_import)
