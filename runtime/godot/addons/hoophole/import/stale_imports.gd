@tool
class_name HoopholeStaleImports
extends RefCounted
## Godot imports a file again only when the file changes. So when the add-on is installed or updated, this discards the
## cached imports of Hoophole's exports, which Godot then makes again.

const _ADDON: String = "res://addons/hoophole"


static func forget() -> void:
	var stamp_path: String = EditorInterface.get_editor_paths().get_project_settings_dir().path_join("hoophole_version")
	var stamp: String = ""
	for script: String in _files_under(_ADDON, ["gd"]):
		stamp = (stamp + FileAccess.get_md5(script)).md5_text()
	if FileAccess.file_exists(stamp_path) and FileAccess.get_file_as_string(stamp_path) == stamp:
		return
	var forgotten: bool = false
	for model: String in _files_under("res://", ["glb", "gltf"]):
		var settings: ConfigFile = ConfigFile.new()
		if settings.load(model + ".import") == OK and _is_export(model):
			var cached: String = settings.get_value("remap", "path", "")
			forgotten = (FileAccess.file_exists(cached) and DirAccess.remove_absolute(cached) == OK) or forgotten
	FileAccess.open(stamp_path, FileAccess.WRITE).store_string(stamp)
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	if forgotten and not files.is_scanning():
		files.scan.call_deferred()


static func _files_under(folder: String, extensions: PackedStringArray) -> PackedStringArray:
	var found: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension().to_lower() in extensions:
			found.append(folder.path_join(file))
	for child: String in DirAccess.get_directories_at(folder):
		if not child.begins_with("."):
			found.append_array(_files_under(folder.path_join(child), extensions))
	return found


## As text, a .glb ends at its first zero byte, so its JSON is read from after the header.
static func _is_export(model: String) -> bool:
	var file: FileAccess = FileAccess.open(model, FileAccess.READ)
	if file == null:
		return false
	var length: int = file.get_length()
	if model.get_extension().to_lower() == "glb":
		file.seek(12)
		length = mini(file.get_32(), length)
		file.seek(20)
	return file.get_buffer(length).get_string_from_ascii().contains("\"hoophole\"")
