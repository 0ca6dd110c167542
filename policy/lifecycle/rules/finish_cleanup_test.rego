package klaud.lifecycle.rules.finish_cleanup_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"the cause has gone": [
			"finish-cleanup defer capacity-deferred",
			f.note(f.opened, [f.record("defer", "start", {"outcome": "capacity-deferred"})]),
		],
		"we closed it": [
			"finish-cleanup stop uncertain",
			object.union(
				f.note(f.opened, [f.record("stop", "start", {"outcome": "uncertain"})]),
				{"pull": {"state": "closed"}},
			),
		],
		"none has begun": ["smoke smoke", f.opened],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
