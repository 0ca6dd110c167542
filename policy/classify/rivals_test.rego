package klaud.classify.rivals_test

import data.klaud.classify.rivals

_match(signature, class, strength, line) := {
	"signature": signature,
	"class": class,
	"strength": strength,
	"line": line,
	"excerpt": "text",
}

_store := _match("rendezvous-failed", "infra", "clue", 500)

_cancel := _match("cancelled-from-outside", "preempted", "clue", 500)

_absent := _match("asset-not-loaded", "readiness", "clue", 500)

_held := _match("gpu-held-by-another", "infra", "cause", 500)

_loaded := {"signature": "weights-loaded", "line": 9}

# Each case gives the chosen match, the others that count, and those that do not.
test_exist[name] if {
	some name, [chosen, others, cleared, want] in {
		"a peer crashed": [_store, [_match("fatal-exception", "incompatible", "clue", 510)], [], true],
		"the timeout is an exception": [_store, [_match("fatal-exception", "incompatible", "clue", 500)], [], false],
		"an error just before a cancel": [_cancel, [_match("denied", "infra", "hint", 495)], [], true],
		"an error long before a cancel": [_cancel, [_match("denied", "infra", "hint", 9)], [], false],
		"absent after a failed download": [_absent, [], [_match("download-failed", "infra", "clue", 480)], true],
		"absent alone": [_absent, [], [], false],
		"full after loading": [_held, [], [_loaded], true],
		"full, and not by this process": [object.union(_held, {"excerpt": "this process has 2 GiB"}), [], [_loaded], false],
	}

	standing := array.concat([chosen], others)
	_exist(chosen, array.concat(cleared, standing), standing) == want
}

default _exist(_, _, _) := false

_exist(chosen, file, standing) if rivals.exist(chosen, file, standing)
