package klaud.pullcheck_test

import data.klaud.pullcheck

_slow := {"rule": "results/curve-throughput", "severity": "error", "configs": ["a"]}

_noisy := {"rule": "results/point-latency", "severity": "warning", "configs": ["a"]}

_unsure := {"rule": "results/uncertain", "severity": "warning", "configs": []}

_regressed := {"findings": [_slow, _noisy]}

# Sweeps of the head, newest first, of which those with any fields given have been compared.
_after(outcomes) := {
	"uses": [],
	"sweeps": [{"id": i, "current": true, "live": false, "conclusion": "success"} | some i in numbers.range(1, 3)],
	"compared": [object.union_n([_healthy, {"id": i + 1}, outcome]) | some i, outcome in outcomes],
}

_healthy := {"conclusion": "success", "baseline": "dashboard", "short": false, "measured": ["c4", "c8"], "unmeasured": [], "findings": []}

test_next_sweep[name] if {
	some name, [outcomes, want] in {
		"none compared yet": [[], {"id": 1, "with_evals": true}],
		"one passed in full": [[{}], {"id": 0}],
		"one failed": [[{"conclusion": "failure"}], {"id": 2, "with_evals": true}],
		"one was short": [[{"short": true}], {"id": 2, "with_evals": true}],
		"one ran only evals": [[{"measured": []}], {"id": 2, "with_evals": false}],
		"one left points out": [[{"unmeasured": ["c8"]}], {"id": 2, "with_evals": false}],
	}

	pullcheck.next_sweep == want with input as _after(outcomes)
}

test_what_stands[name] if {
	some name, [outcomes, final, want] in {
		"all of the final sweep": [[_regressed], 1, [_slow, _noisy]],
		"an error behind a failed sweep": [[{"conclusion": "failure"}, _regressed], 1, [_slow]],
		"doubt behind a failed sweep": [[{"conclusion": "failure"}, {"findings": [_unsure, _noisy]}], 1, [_unsure]],
		"an error twice is one": [[{"conclusion": "failure", "findings": [_slow]}, _regressed], 1, [_slow]],
		"a full sweep behind a short one": [[{"short": true}, _regressed], 2, [_slow, _noisy]],
		"a sweep of fewer points": [[{"measured": ["c4"], "unmeasured": ["c8"]}, _regressed], 1, [_slow]],
		"a sweep of the same points": [[{"unmeasured": ["c16"]}, _regressed], 1, []],
	}

	got := pullcheck.sweep_verdict with input as _after(outcomes)

	[got.final, got.judged[0].id, got.findings] == [final, final, want]
}

test_state[name] if {
	title := {"rule": "text/bilingual-title", "severity": "error"}

	some name, [live, findings, want] in {
		"nothing wrong": [false, [_noisy], "success"],
		"a regression": [false, [_slow], "failure"],
		"a regression that a live sweep may clear": [true, [_slow], "pending"],
		"an error that no sweep clears": [true, [_slow, title], "failure"],
	}

	pullcheck.state == want with input as {"uses": [], "findings": findings, "sweeps": [{"id": 1, "current": true, "live": live}]}
}
