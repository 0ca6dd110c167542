package klaud.classify.survival_test

import data.klaud.classify.survival

_kinds := {
	"oom": {"signature": "oom", "class": "gpu-oom", "strength": "cause"},
	"disk": {"signature": "disk", "class": "infra", "strength": "cause"},
	"link": {"signature": "link", "class": "infra", "strength": "clue"},
	"died": {"signature": "server-died", "class": "unknown", "strength": "symptom"},
	"exit": {"signature": "command-failed", "class": "unknown", "strength": "symptom"},
	"limit": {"signature": "time-limit", "class": "unknown", "strength": "clue"},
	"cancel": {"signature": "cancelled-from-outside", "class": "preempted", "strength": "clue"},
	"launch": {"signature": "server-launched"},
	"end": {"signature": "end-of-log"},
}

# Each case gives the kind of the error, which is on line 10, and the other matches by line.
test_possible[name] if {
	some name, [kind, others, want] in {
		"cancelled at once": ["oom", {15: "cancel"}, false],
		"cancelled after more output": ["oom", {60: "cancel"}, true],
		"out of time after more output": ["oom", {60: "limit"}, true],
		"cancelled long after a death": ["oom", {5: "died", 900: "cancel"}, false],
		"an exit after tracebacks": ["oom", {200: "exit"}, false],
		"an exit much later": ["oom", {900: "exit"}, true],
		"a death much later": ["disk", {900: "died"}, true],
		"nothing failed": ["disk", {900: "end"}, true],
		"a hang after a full disk": ["disk", {60: "limit"}, false],
		"a hang after a broken link": ["link", {900: "limit"}, false],
		"another start": ["oom", {11: "died", 12: "launch"}, true],
		"another start that failed alike": ["oom", {11: "died", 12: "launch", 13: "oom"}, false],
	}

	chosen := object.union(_kinds[kind], {"line": 10})
	file := array.concat([chosen], [object.union(_kinds[other], {"line": line}) | some line, other in others])
	standing := [match | some match in file; match.class]

	_possible(chosen, file, standing) == want
}

default _possible(_, _, _) := false

_possible(chosen, file, standing) if survival.possible(chosen, file, standing)
