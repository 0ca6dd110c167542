package klaud.classify_test

import data.klaud.classify

_log(class, strength) := {"signature": "s", "class": class, "strength": strength, "source": "job-log", "excerpt": ""}

_server(file, class, strength) := object.union(_log(class, strength), {"source": "server-log", "file": file})

_cause(matches) := classify.cause([object.union(match, {"line": i + 1}) | some i, match in matches])

test_picks[name] if {
	some name, [matches, line] in {
		"no evidence": [[], 0],
		"first of two causes": [[_log("infra", "cause"), _log("gpu-oom", "cause")], 1],
		"cause after a clue": [[_log("incompatible", "clue"), _log("gpu-oom", "cause")], 2],
		"clue after a symptom": [[_log("unknown", "symptom"), _log("infra", "clue")], 2],
		"clue after a hint": [[_log("infra", "hint"), _log("incompatible", "clue")], 2],
		"hint after a symptom": [[_log("unknown", "symptom"), _log("infra", "hint")], 2],
		"job log's cause over an artifact's": [[_log("infra", "cause"), _server("a", "gpu-oom", "cause")], 1],
		"artifact's cause over a clue": [[_log("preempted", "clue"), _server("a", "infra", "cause")], 2],
		"precedence between workers": [[_server("a", "infra", "cause"), _server("b", "gpu-oom", "cause")], 2],
		"job log on a tie": [[_server("a", "unknown", "symptom"), _log("unknown", "symptom")], 2],
	}

	_cause(matches).line == line
}

test_only_a_cause_in_the_job_log_is_conclusive if {
	_cause([_log("infra", "cause")]).conclusive
	not _cause([_log("infra", "clue")]).conclusive
	not _cause([_server("a", "infra", "cause")]).conclusive
}

test_cancellation_counts_in_the_job_log_alone if {
	cancelled := {"signature": "cancelled-from-outside"}

	_cause([object.union(_log("preempted", "clue"), cancelled)]).class == "preempted"
	_cause([object.union(_server("a", "preempted", "clue"), cancelled)]).class == "unknown"
}

test_one_file_does_not_clear_another if {
	ready := {"signature": "ready", "clears": ["cause"], "source": "server-log", "file": "b", "excerpt": ""}

	_cause([_server("a", "gpu-oom", "cause"), ready]).class == "gpu-oom"
}

test_class_outside_the_precedence_comes_last if {
	matches := [_server("a", "gpu-oom", "cause"), _server("b", "infra", "cause")]
	cause := _cause(matches) with data.settings.classify.precedence as ["infra"]

	cause.class == "infra"
}

test_free_memory_at_start_up[excerpt] if {
	some excerpt, class in {"(85/100 GiB)": "gpu-oom", "(84.9/100 GiB)": "infra", "no figures": "infra"}

	_cause([object.union(_log("infra", "cause"), {"signature": "gpu-occupied", "excerpt": excerpt})]).class == class
}

test_result_reads_the_input if {
	result := classify.result with input as {"matches": [object.union(_log("infra", "cause"), {"line": 7})]}

	result == {"class": "infra", "line": 7, "signature": "s", "excerpt": "", "source": "job-log", "conclusive": true}
}
