@tool
class_name HoopholeExportPlugin
extends EditorExportPlugin
## Makes an exported game whole: it has all of the add-on whichever scenes were selected, and its platform's library.

const _ADDON: String = "res://addons/hoophole"

var _borrowed_settings: PackedStringArray = []


func _get_name() -> String:
	return "Hoophole"


func _supports_platform(_platform: EditorExportPlatform) -> bool:
	return true


## The web templates without this cannot load a library.
func _get_export_options_overrides(platform: EditorExportPlatform) -> Dictionary:
	return {"variant/extensions_support": true} if platform.get_os_name() == "Web" else {}


## Godot exports what the selected scenes and the autoloads depend on, and does not know what a script depends on.
## A file that is added with add_file has no class name in the game. So each is an autoload until Godot has listed them.
func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	for path: String in _resources_under(EditorInterface.get_resource_filesystem().get_filesystem_path(_ADDON)):
		_borrowed_settings.append("autoload/_hoophole_export_%d" % _borrowed_settings.size())
		ProjectSettings.set_setting(_borrowed_settings[-1], path)


func _export_file(path: String, _type: String, features: PackedStringArray) -> void:
	_return_settings()
	if path != HoopholeLibraries.EXTENSION:
		return
	for platform: String in HoopholeLibraries.platforms_with(func(tag: String) -> bool: return tag in features):
		if not HoopholeLibraries.is_built(platform):
			get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Hoophole", HoopholeLibraries.advice(platform))
			# A message does not stop an export, but this does: it is missing, and Android refuses a name without "lib".
			add_shared_object(_ADDON.path_join("missing-library"), PackedStringArray(), "")


func _export_end() -> void:
	_return_settings()


func _return_settings() -> void:
	for setting: String in _borrowed_settings:
		ProjectSettings.set_setting(setting, null)
	_borrowed_settings.clear()


static func _resources_under(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var paths: PackedStringArray = []
	for index: int in folder.get_file_count():
		if folder.get_file_type(index) not in [&"TextFile", &"OtherFile"]:
			paths.append(folder.get_file_path(index))
	for index: int in folder.get_subdir_count():
		paths.append_array(_resources_under(folder.get_subdir(index)))
	return paths
