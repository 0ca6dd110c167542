package klaud.lifecycle.rules.accuracy_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"accuracy, before a repair": ["accuracy block blocked", f.failed(["gpu-oom", "accuracy"])],
		"another class": ["repair-memory repair", f.failed(["gpu-oom"])],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
