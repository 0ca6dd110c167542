package klaud.classify.confidence_test

import data.klaud.classify.confidence

_match(signature, class, strength) := {
	"signature": signature,
	"class": class,
	"strength": strength,
	"source": "job-log",
	"excerpt": "text",
}

_oom := _match("oom", "gpu-oom", "cause")

_disk := _match("disk", "infra", "cause")

_kill := _match("oom-killer", "host-oom", "cause")

_exception := _match("fatal-exception", "incompatible", "clue")

_import := _match("interface-changed", "incompatible", "clue")

_died := _match("server-died", "unknown", "symptom")

_cancelled := object.union(_match("cancelled-from-outside", "preempted", "clue"), {"excerpt": "*** STEP 1.0"})

_finished := {"signature": "benchmark-finished", "source": "job-log", "excerpt": ""}

# Judges the match at an index. The matches are 200 lines apart.
_judged(matches, index) := confidence.judged(object.union(lines[index], {"conclusive": true}), lines) if {
	lines := [object.union(match, {"line": (i * 200) + 1}) | some i, match in matches]
}

test_confident[name] if {
	some name, [matches, index, want] in {
		"a cause": [[_oom], 0, true],
		"a specific clue": [[_match("dns", "infra", "clue")], 0, true],
		"a hint": [[_match("denied", "infra", "hint")], 0, false],
		"a bare exception": [[_exception], 0, false],
		"a dead server": [[_died], 0, false],
		"the benchmark finished": [[_oom, _finished], 0, false],
		"it finished without a server": [[_oom, _died, _finished], 0, true],
		"a cancelled step alone": [[_cancelled], 0, false],
		"a cancelled step and a failure": [[_cancelled, _died], 0, true],
		"two causes": [[_oom, _disk], 0, false],
		"the other is in another file": [[_oom, object.union(_disk, {"file": "b"})], 0, true],
		"a crash soon after": [[_oom, _exception], 0, true],
		"a crash long after": [[_oom, _oom, _exception], 0, false],
		"a crash long after the death": [[_oom, _died, _exception], 0, true],
		"after a crash": [[_exception, _died, _disk], 2, false],
		"the kernel after a crash": [[_exception, _died, _kill], 2, true],
		"the kernel after a failed import": [[_import, _died, _kill], 2, false],
		"a clue before a failed import": [[_match("dns", "infra", "clue"), _import], 0, false],
		"an eval of a dead server": [[_oom, _died, _match("eval", "accuracy", "cause")], 0, true],
	}

	verdict := _judged(matches, index)
	[verdict.confident, verdict.conclusive] == [want, want]
}

test_bare_exception_shows_its_frame if {
	_judged([object.union(_exception, {"frame": "in load"})], 0).excerpt == "text (in load)"
	_judged([object.union(_oom, {"frame": "in load"})], 0).excerpt == "text"
}

test_a_frame_does_not_make_an_excerpt_longer if {
	long := concat("", ["x" | some _ in numbers.range(1, 300)])
	excerpt := _judged([object.union(_exception, {"excerpt": long, "frame": $"{long} in load"})], 0).excerpt

	count(excerpt) == 320
	endswith(excerpt, "x in load)")
}
