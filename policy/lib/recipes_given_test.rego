# METADATA
# description: Builds the inputs of the rules on recipes and files for their tests.
package klaud.lib.given_recipes_test

import data.klaud.lib.given_test as given

# One side of a config whose one row selects some variants. A row with kv-offloading is an AgentX row.
side(row, variants) := _side(row, {"variants": [{"name": name, "value": value} | some name, value in variants]})

# One side of a config whose one row runs a script. A command is its words, or [NAME, WORDS] for an assignment.
script(row, commands) := _side(row, {"file": "r.sh", "variants": [], "shell": {"commands": [_command(i, one) | some i, one in commands]}})

_command(i, one) := {"line": i + 1, "words": split(one, " "), "assigns": []} if is_string(one)

_command(i, one) := {"line": i + 1, "words": [], "assigns": [{"name": one[0], "words": split(one[1], " ")}]} if is_array(one)

_side(row, use) := object.union(given.plain, {
	"value": {"model-prefix": "new", "scenarios": {"fixed-seq-len": [], scenario: [block]}},
	"recipes": [object.union({"file": "r.yaml", "rows": [{"path": path, "for_evals": false}]}, use)],
}) if {
	row["kv-offloading"]
	scenario := "agentic-coding"
	block := {"search-space": [object.union({"tp": 8, "conc-list": [4, 8]}, row)]}
	path := ["scenarios", scenario, "0", "search-space", "0"]
} else := object.union(given.side({"model-prefix": "new"}, row), {
	"recipes": [object.union({"file": "r.yaml", "rows": [{"path": path, "for_evals": false}]}, use)],
}) if {
	path := ["scenarios", "fixed-seq-len", "0", "search-space", "0"]
}

# One side of a config with a row for each list of additional-settings.
with_settings(lists) := object.union(given.plain, {"value": {"model-prefix": "new", "scenarios": {"fixed-seq-len": [{
	"isl": 8192, "osl": 1024,
	"search-space": [{"conc-list": [4], "decode": {"tp": 8, "additional-settings": list}} | some list in lists],
}]}}})

# A recipe with one aggregated server.
agg(engine, args) := {"engine": engine, "roles": {"agg": {"args": args}}}

created(head) := given.change({"configs": {"a": given.created(head)}})

edited(base, head) := given.change({"configs": {"a": given.edited(base, head)}})

# A change that adds a file with some lines.
file(path, lines) := given.change({
	"files": [{"path": path, "status": "added"}],
	"contents": {path: {
		"text": concat("\n", lines), "changed": true,
		"added": [{"line": i + 1, "text": text, "moved": false} | some i, text in lines],
	}},
})

texts(findings) := sort([finding.text | some finding in findings])
