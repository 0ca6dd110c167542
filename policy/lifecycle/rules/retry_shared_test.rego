package klaud.lifecycle.rules.retry_shared_test

import data.klaud.lifecycle.facts
import data.klaud.lifecycle.fixtures_test as f

failure(pull, attempt) := {
	"pull": pull,
	"run": 1,
	"attempt": attempt,
	"class": "infra",
	"confident": true,
	"signature": "gpu-lost",
	"runner": "h200_03",
	"cluster": "h200",
	"time": "2026-03-10T10:00:00Z",
}

# Each earlier attempt was retried with a list of free attempts. Every attempt failed on one runner, as some other candidates did.
lost(retried, others) := object.union(f.at_attempt(f.note(f.failed(["infra"]), records), count(retried) + 1), evidence) if {
	records := [f.record("retry", "start", {"run": 1, "attempt": i + 1, "cause": "infra", "free": free}) | some i, free in retried]
	own := [failure(7, attempt) | some attempt in numbers.range(1, count(retried) + 1)]
	evidence := {"evidence": {"recent_failures": array.concat(own, [failure(pull, 1) | some pull in others])}}
}

test_verdict[name] if {
	some name, case in {
		"shared": ["retry-shared retry", lost([], [5, 6])],
		"one other candidate": ["retry-infra retry", lost([], [5])],
		"it turns out to be shared": ["retry-shared retry", lost([[], []], [5, 6])],
		"the free retries are spent": ["retry-infra retry", lost([[1], [2], [3]], [5, 6])],
		"they stay free when the cause has run out": ["retry-infra retry", lost([[1], [2], []], [])],
		"all are spent": ["infra-persists stop uncertain", lost([[1], [2], [3], [], []], [5, 6])],
		"none was recorded as free": ["infra-persists stop uncertain", lost([[], [], [], [], []], [5, 6])],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}

test_the_cause_of_other_candidates_alone_is_not_ours if {
	others := {"evidence": {"recent_failures": [failure(pull, 1) | some pull in [4, 5, 6]]}}
	f.verdict(object.union(f.failed(["infra"]), others)) == "retry-infra retry"
}

test_earlier_retries_are_given_back if {
	[step.record.free | some step in f.steps(lost([[], []], [5, 6]))] == [[3, 1, 2]]

	later := lost([[], [], [3, 1, 2]], [])
	count(facts.retries) == 0 with input as later
}

test_a_guess_is_free_once_its_runner_has_failed_others if {
	job := object.union(f.failed_job("infra"), {"failure": {"confident": false}})
	guessed := f.ended(f.opened, "failure", [job])
	failures := [object.union(failure(pull, 1), {"confident": false}) | some pull in [7, 5, 6]]
	f.verdict(object.union(guessed, {"evidence": {"recent_failures": failures}})) == "retry-shared retry"
	f.verdict(object.union(guessed, {"evidence": {"recent_failures": array.slice(failures, 0, 2)}})) == "retry-unknown retry"
}
