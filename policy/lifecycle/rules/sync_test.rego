package klaud.lifecycle.rules.sync_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"main changed the inputs": [
			"sync sync",
			object.union(f.smoked, {"evidence": {"main": {"changes_inputs": true}}}),
		],
		"the changelog conflicts": [
			"sync sync",
			object.union(f.entered, {"evidence": {"main": {"conflicts": ["perf-changelog.yaml"]}}}),
		],
		"main only moved": [
			"ready ready validated",
			object.union(f.swept, {"evidence": {"main": {"sha": "newer"}}}),
		],
		"a retry comes first": [
			"retry-infra retry",
			object.union(f.failed(["infra"]), {"evidence": {"main": {"changes_inputs": true}}}),
		],
		"the sweep survives": ["ready ready validated", f.push(f.swept, f.commit("merge", "sync"))],
		"only the smoke run survives": [
			"sweep sweep",
			f.push(f.swept, object.union(f.commit("merge", "sync"), {"changes_inputs": true})),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
