# For scripts/check-gdscript. The arguments are "usual" or "typed", and then the folders to check.
extends SceneTree

const TYPED = ["untyped_declaration", "inferred_declaration", "unsafe_property_access", "unsafe_method_access", "unsafe_cast",
		"unsafe_call_argument", "missing_await"]


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	var prefix = "debug/gdscript/warnings/"
	ProjectSettings.set_setting(prefix + "directory_rules", {"res://": 0, arguments[1]: 1, arguments[-1]: 1})
	for setting in ProjectSettings.get_property_list():
		if setting.name.begins_with(prefix) and setting.type == TYPE_INT:
			if ProjectSettings.get_setting(setting.name) > 0 or (arguments[0] == "typed" and setting.name.get_file() in TYPED):
				ProjectSettings.set_setting(setting.name, 2)
	await process_frame # The parser reads its settings once they have changed.
	await process_frame
	var failures = 0
	for folder in arguments.slice(1):
		failures += check(folder)
	quit(1 if failures > 0 else 0)


func check(folder):
	var failures = 0
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			var script = GDScript.new()
			script.source_code = FileAccess.get_file_as_string(folder.path_join(file))
			script.take_over_path(folder.path_join(file))
			failures += 0 if script.reload() == OK else 1
	for child in DirAccess.get_directories_at(folder):
		failures += check(folder.path_join(child))
	return failures
