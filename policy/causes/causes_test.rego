package klaud.causes_test

import data.klaud.causes

now := "2026-03-10T12:00:00Z"

failure(pull, runner) := {
	"pull": pull,
	"run": pull * 10,
	"attempt": 1,
	"class": "infra",
	"confident": true,
	"signature": "gpu-lost",
	"runner": runner,
	"cluster": "h200",
	"time": sprintf("2026-03-10T0%d:00:00Z", [pull]),
}

two := [failure(1, "a"), failure(2, "a")]

third(fields) := array.concat(two, [object.union(failure(3, "a"), fields)])

places(failures) := [causes.values(cause).place | some cause in causes.shared(failures, now)]

test_places[name] if {
	some name, case in {
		"one runner": [["a"], third({})],
		"one runner under two labels": [["a"], third({"cluster": "h200-lab"})],
		"several runners of a cluster": [["h200"], third({"runner": "b"})],
		"a runner within its cluster's trouble": [["h200"], array.concat(third({}), [failure(4, "b")])],
		"runners without names": [["h200"], [failure(pull, "") | some pull in [1, 2, 3]]],
		"two candidates": [[], two],
		"one candidate again": [[], third({"pull": 2})],
		"another way": [[], third({"signature": "disk-full"})],
		"elsewhere": [[], third({"runner": "b", "cluster": "b200"})],
		"a guess on the same runner": [["a"], third({"confident": false})],
		"a guess on another runner": [[], third({"confident": false, "runner": "b"})],
		"a day ago": [[], third({"time": "2026-03-09T12:00:00Z"})],
	}

	[want, failures] := case
	places(failures) == want
}

test_only_faults_of_the_machines_count[signature] if {
	some signature, [class, want] in {
		"gpu-out-of-memory": ["gpu-oom", []],
		"weights-missing": ["readiness", []],
		"slurm-account-or-partition": ["readiness", ["a"]],
	}

	places([object.union(each, {"class": class, "signature": signature}) | some each in third({})]) == want
}

test_it_lasts_while_enough_candidates_are_recent if {
	[cause] := causes.shared(array.concat(third({}), [failure(4, "a")]), now)
	[cause.pulls, cause.since, cause.until] == [[1, 2, 3, 4], "2026-03-10T01:00:00Z", "2026-03-11T02:00:00Z"]
}
