# METADATA
# title: The cluster team hears of a changed launcher
package klaud.notices.launchers

_changed := [file.path | some file in input.files; contains(file.path, "runners/")]

effects contains {"label": "launcher"} if _changed != []

effects contains {"unlabel": "launcher"} if _changed == []

effects contains {"comment": "launchers", "body": body} if {
	_changed != []
	not input.pull.draft
	body := sprintf("@example-org/clusters, this changes %s.", [concat(", ", _changed)])
}
