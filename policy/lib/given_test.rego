# METADATA
# description: Builds the inputs of check rules for their tests.
package klaud.lib.given_test

link := "https://github.com/SemiAnalysisAI/InferenceX/pull/7"

pull := {
	"number": 7, "repository": "SemiAnalysisAI/InferenceX", "title": "T", "body": "", "prose": [],
	"author": "contributor", "labels": [], "draft": false,
}

# A change in the current layout that touches nothing, with some fields replaced.
change(fields) := object.union(
	{
		"layout": "current", "base_layout": "current", "pull": pull, "files": [], "configs": {}, "configs_known": true, "problems": [],
		"commits": [], "unjudged_keys": [], "reverted_links": ["old"],
		"changelog": {"file": "log.yaml", "changed": false, "entries_known": true, "added": [], "history": [], "deviations": []},
	},
	fields,
)

# A new entry that names the config "a".
entry(fields) := {"index": 3, "last": true, "value": object.union({"pr-link": link}, fields), "keys": [key("a", ["a"], ["a"])]}

key(pattern, base, head) := {"field": "config-keys", "index": 0, "pattern": pattern, "base": base, "head": head, "nearest": ""}

# An old entry. If the title says "revert", it is one of the reverted pull request.
old(kind, new_link) := {"change": kind, "line": 1, "link": "old", "new_link": new_link, "configs": ["a"]}

# One side of a single-node config with one fixed-length row.
side(fields, row) := {"image": value.image, "value": value, "comments": [], "recipes": []} if {
	block := {"isl": 8192, "osl": 1024, "search-space": [object.union({"tp": 8, "conc-list": [4, 8]}, row)]}
	value := object.union(
		{"image": "vllm/vllm:1", "framework": "vllm", "runner": "b200", "multinode": false, "scenarios": {"fixed-seq-len": [block]}},
		fields,
	)
}

plain := side({}, {})

edited(base, head) := {"file": "master.yaml", "changed": base.value != head.value, "base": base, "head": head}

created(head) := {"file": "master.yaml", "changed": true, "head": head}

with_recipe(config, fields) := object.union(config, {"recipes": [object.union(use, fields)]}) if {
	path := ["scenarios", "fixed-seq-len", "0", "search-space", "0", "srt-recipe"]
	use := {"file": "r.yaml", "selector": "", "path": path, "required": true, "variants": []}
}

running(config, value) := with_recipe(config, {"variants": [{"name": "", "value": value}]})

problem(rule, fields) := object.union({"rule": rule, "message": "m", "advisory": false, "inherited": false}, fields)

# Each finding as its text, followed by "!" unless it is capped below error.
summary(findings) := sort([concat("", [object.get(finding, "text", "problem"), mark]) |
	some finding in findings
	mark := {"error": "!", "warning": ""}[object.get(finding, "at_most", "error")]
])
