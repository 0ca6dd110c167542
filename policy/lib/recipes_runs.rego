# METADATA
# description: Pairs the rows of a config with the recipe variants that they run.
package klaud.lib.runs

import data.klaud.lib.points
import data.klaud.lib.servers

# METADATA
# description: |
#   The runs that the change adds or alters, and all that their configs had in the base. A run is a row, as
#   points.rows gives it, with its `key`, `side` and `config`, its `use` of a recipe, `for_evals`, and one
#   `variant` with its `servers`. A shell recipe has one empty variant.
changed := [object.union_n([item, pick, {"key": key, "side": side, "config": value}]) |
	some key, config in input.configs
	_inputs(object.get(config, "base", {})) != _inputs(config.head)
	old := [one | some one in _rows(config.base)]
	known := {_identity(config.base, one) | some one in old}
	new := [one | some one in _rows(config.head); not _identity(config.head, one) in known]
	new != []

	some side, items in {"base": old, "head": new}
	value := config[side].value
	some item in items
	some pick in _selected(item.row, [{"variant": variant, "servers": servers.of(variant.value, value, item.row)} |
		some variant in _variants(item.row, item.use)
	])
]

_inputs(side) := [object.get(side, path, null) | some path in [["value", "scenarios"], ["value", "model-prefix"], ["recipes"]]]

_rows(side) := [object.union(rows[at.path], {"use": use, "for_evals": at.for_evals}) |
	rows := {[sprintf("%v", [step]) | some step in item.path]: item | some item in points.rows(side.value)}

	some use in side.recipes
	some at in use.rows
]

_identity(side, item) := [
	side.value["model-prefix"], item.scenario, object.remove(item.block, ["search-space"]), item.row,
	object.filter(item.use, ["script", "variants"]),
]

# A variant with a CONC serves only that concurrency.
_variants(row, use) := [{"name": "", "value": {}}] if {
	use.shell
} else := use.variants if {
	count(use.variants) == 1
} else := [variant |
	concurrencies := {sprintf("%v", [conc]) | some conc in points.concurrencies(row)} | {""}
	some variant in use.variants
	benchmark_env(variant, "CONC", "") in concurrencies
]

# Upstream runs the one variant that matches a point. If none does, the nearest is the one that was meant.
_selected(row, picks) := picks if {
	count(picks) == 1
} else := [pick |
	distances := [_distance(row, one) | some one in picks]
	nearest := {k |
		some conc in points.concurrencies(row)
		fits := {j: distances[j] | some j, one in picks; benchmark_env(one.variant, "CONC", conc) == sprintf("%v", [conc])}
		least := min([one | some one in fits])
		some k, distance in fits
		distance == least
	}

	some i, pick in picks
	i in nearest
]

_distance(row, pick) := [
	count([1 | some server in pick.servers; some _ in servers.differences(server)]),
	count({offloading, benchmark_env(pick.variant, "KV_OFFLOADING", offloading)}),
] if {
	offloading := object.get(row, "kv-offloading", "none")
}

# METADATA
# description: A variable of a variant's benchmark client, as text.
benchmark_env(variant, name, fallback) := sprintf("%v", [object.get(variant.value, ["benchmark", "env", name], fallback)])

# METADATA
# description: |
#   The findings for the faults that a change adds. A fault has a `run`, a `text` with its `values`, and
#   in `at` a `path` in the variant or a `line`. The base has it too if it has those values in the same
#   block, either of the same file or for the same row.
findings(faults) := {object.union(_place(fault), {"text": fault.text, "values": values, "file": run.use.file, "configs": [run.key]}) |
	old := {mark | some fault in faults; fault.run.side == "base"; some mark in _marks(fault)}

	some fault in faults
	run := fault.run
	run.side == "head"
	_marks(fault) & old == set()
	values := object.union(fault.values, {"key": run.key})
}

_marks(fault) := {[fault.run.key, fault.text, fault.values, split(fault.run.variant.name, "[")[0], where] |
	some where in [fault.run.use.file, fault.run.path]
}

_place(fault) := {"line": fault.at.line} if {
	fault.at.line
} else := {"path": array.concat([fault.run.variant.name | fault.run.variant.name != ""], fault.at.path)}

# METADATA
# description: |
#   The values that a shell recipe gives to an argument with some meaning: as a flag or as a YAML
#   field in a here-document, and either directly or through one variable.
script_values(run, meaning) := [{"line": part[0], "value": value} |
	commands := run.use.shell.commands
	names := concat("|", data.settings.recipe_rules.arguments[meaning])
	pattern := sprintf(`(?m)(?:(?:^|\s)--(?:%s)[= ]|^\s*(?:%s):) *["']?([^\s"']+)`, [names, names])

	some command in commands
	regex.match(pattern, concat("\n", [script_text(command), object.get(command, ["here_document", "text"], "")]))
	some part in _lines(command)
	some found in regex.find_all_string_submatch_n(pattern, part[1], -1)
	some value in _expanded(run.use.shell, found[1])
]

_lines(command) := array.concat([[command.line, script_text(command)]], [[command.here_document.line + i, text] |
	some i, text in split(command.here_document.text, "\n")
	not startswith(trim_space(text), "#")
])

_expanded(shell, word) := values if {
	name := regex.find_all_string_submatch_n(`^\$\{?(\w+)`, word, 1)[0][1]
	values := [concat(" ", variable.words) | some command in shell.commands; some variable in command.assigns; variable.name == name]
	values != []
} else := [word]

# METADATA
# description: The words of a shell command and of its assignments, as one text.
script_text(command) := concat(" ", array.concat(command.words, [word | some variable in command.assigns; some word in variable.words]))
