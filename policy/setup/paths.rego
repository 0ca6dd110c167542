package klaud.setup

# METADATA
# description: The master files of a tree in which the settings find none, if one folder holds them all.
stray_masters := files if {
	not input.project

	files := sort([file | some file in input.files; endswith(file, "-master.yaml")])
	count({_folder_of(file) | some file in files}) == 1
}

# METADATA
# description: By setting, a file of the project that is not where that setting says.
absent_files[setting] := file if {
	some name in ["runners", "changelog"]
	setting := concat(".", ["repository", name])
	file := concat("", [_project_prefix, data.settings.repository[name]])
	not file in input.files
}

# METADATA
# description: By setting, the only file of the project that has the name of an absent one.
moved_files[setting] := trim_prefix(file, _project_prefix) if {
	some setting, expected in absent_files
	[file] := [other | some other in input.files; startswith(other, _project_prefix); _base_of(other) == _base_of(expected)]
}

default _project_prefix := ""

_project_prefix := concat("", [input.project.dir, "/"]) if input.project.dir != "."

_folder_of(file) := regex.replace(file, `[^/]*$`, "")

_base_of(file) := regex.replace(file, `.*/`, "")
