@tool
class_name HoopholeLibraries
extends RefCounted
## Finds the add-on's native library for a platform. A platform is a key of hoophole.gdextension, such as android.arm64.

const EXTENSION: String = "res://addons/hoophole/hoophole.gdextension"


## The platforms whose every feature tag [param has_feature] accepts. For an unknown system that is one empty string.
static func platforms_with(has_feature: Callable) -> PackedStringArray:
	var platforms: PackedStringArray = []
	for platform: String in _extension().get_section_keys("libraries"):
		if Array(platform.split(".")).all(has_feature):
			platforms.append(platform)
	return PackedStringArray([""]) if platforms.is_empty() else platforms


static func is_built(platform: String) -> bool:
	var path: String = _extension().get_value("libraries", platform, "")
	return not path.is_empty() and FileAccess.file_exists(path)


static func advice(platform: String) -> String:
	if platform.is_empty():
		return "Hoophole has no library for this system. See addons/hoophole/source/README.md, and add yours to " + EXTENSION
	return ("Hoophole has no library for %s that it can use. Build one in the project's folder with: " % platform
			+ "cmake -P addons/hoophole/source/build.cmake " + platform)


static func _extension() -> ConfigFile:
	var extension: ConfigFile = ConfigFile.new()
	extension.load(EXTENSION)
	return extension
