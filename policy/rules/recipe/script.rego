# METADATA
# title: A shell recipe exists and parses
# description: |
#   Finds a changed script that does not parse, unless it did not parse before either. That is an error only
#   if Bash is known to refuse it too. Also warns of a row that would run a shell recipe and has none.
# custom:
#   reads_changed: ["**/benchmarks/**/*.{sh,slurm,sbatch}", "**/runners/**/*.sh", "**/configs/**/*.sh", "!**/deprecated/**"]
package klaud.rules.recipe.script

findings contains {
	"text": _kinds[error.certain].text, "values": {"reason": error.message}, "at_most": _kinds[error.certain].at_most,
	"file": path, "line": error.line, "column": error.column,
} if {
	some path, file in input.contents
	error := file.shell.error
	not file.base.shell.error
}

findings contains {
	"text": "recipe.no-script", "values": {"key": key, "files": tried}, "at_most": "warning",
	"file": config.file, "path": array.concat([key], rows[0]), "configs": [key],
} if {
	some key, config in input.configs
	some tried in (_tried(config.head) - _tried(object.get(config, "base", {})))
	rows := [missing.row | some missing in config.head.missing_scripts; missing.tried == tried]
}

_kinds := {
	true: {"text": "recipe.script-syntax", "at_most": "error"},
	false: {"text": "recipe.script-unread", "at_most": "warning"},
}

_tried(side) := {missing.tried | some missing in side.missing_scripts}
