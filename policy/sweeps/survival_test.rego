package klaud.sweeps.survival_test

import data.klaud.sweeps.survival

_changelog(value, history) := {
	"file": "log.yaml", "entries_known": true, "history": history,
	"added": [{"value": object.union({"pr-link": "XXX"}, value), "keys": [{"head": ["a"]}]}],
}

_file(path, facts) := {"files": [object.union({"path": path, "same_meaning": false, "other_recipe": false}, facts)]}

_log(value, history) := object.union(_file("log.yaml", {}), {"after": _changelog(value, history)})

test_survives[name] if {
	unchanged := {"files": [], "same_inputs": true, "before": _changelog({}, []), "after": _changelog({}, [])}

	some name, [commit, want] in {
		"an empty commit": [{}, true],
		"a document": [_file("docs/page.md", {}), true],
		"a comment in a script": [_file("lib.sh", {"same_meaning": true}), true],
		"another config's recipe": [_file("b.yaml", {"other_recipe": true}), true],
		"a launcher": [_file("launch.sh", {}), false],
		"a list of packages": [_file("requirements.txt", {}), false],
		"other points or recipes": [{"same_inputs": false}, false],
		"the entry's link and words": [_log({"pr-link": "7", "description": ["new"]}, []), true],
		"an old entry's link": [_log({}, [{"change": "link", "link": "1"}]), true],
		"the entry's flags": [_log({"evals-only": true}, []), false],
		"an old entry removed": [_log({}, [{"change": "removed", "link": "1"}]), false],
	}

	survival.survives == want with input as object.union(unchanged, commit)
}
