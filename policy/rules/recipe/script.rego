# METADATA
# title: A shell recipe exists and parses
# description: |
#   Finds a changed script that does not parse, unless it did not parse before either. That is an error only
#   if Bash is known to refuse it too. Also warns of new Windows line endings, and of a row that would run
#   a shell recipe and has none.
# custom:
#   reads_changed: ["**/*.{sh,slurm,sbatch}", "!**/{deprecated,fixtures,testdata}/**"]
#   zh:
#     title: shell 配方存在且可解析
#     description: 查找因本次更改而无法解析的脚本，以及缺少 shell 配方的行。
package klaud.rules.recipe.script

findings contains {
	"text": _kinds[error.certain].text, "values": {"reason": error.message}, "at_most": _kinds[error.certain].at_most,
	"file": path, "line": error.line, "column": error.column,
} if {
	some path, file in input.contents
	error := file.shell.error
	not file.base.shell.error
}

# The parser passes over a carriage return, and Bash does not. It only warns, since git may remove them at the commit.
findings contains {"text": "recipe.script-crlf", "at_most": "warning", "file": path, "line": line} if {
	some path, file in input.contents
	file.shell
	contains(file.text, "\r\n")
	not contains(object.get(file, ["base", "text"], ""), "\r\n")
	line := count(split(split(file.text, "\r\n")[0], "\n"))
}

findings contains {
	"text": "recipe.no-script", "values": {"key": key, "files": rows[0].tried}, "at_most": "warning",
	"file": config.file, "path": array.concat([key], rows[0].row), "configs": [key],
} if {
	some key, config in input.configs
	some name in (_names(config.head) - _names(object.get(config, "base", {})))
	rows := [missing | some missing in config.head.missing_scripts; _name(missing) == name]
}

_kinds := {
	true: {"text": "recipe.script-syntax", "at_most": "error"},
	false: {"text": "recipe.script-unread", "at_most": "warning"},
}

_names(side) := {_name(missing) | some missing in side.missing_scripts}

# The script's own folder and name, which stay the same when the project moves.
_name(missing) := array.slice(array.reverse(split(missing.tried[0], "/")), 0, 2)
