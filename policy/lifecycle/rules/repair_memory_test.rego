package klaud.lifecycle.rules.repair_memory_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"out of memory": ["repair-memory repair", f.failed(["gpu-oom"])],
		"a small KV cache": ["repair-memory repair", object.union(f.failed(["kv-cache-too-small"]), f.knobs([0.9]))],
		"the second step": ["repair-memory repair", f.repaired(f.failed(["gpu-oom"]), ["down"])],
		"the fifth repair": [
			"repair-memory repair",
			f.repaired(f.failed(["gpu-oom"]), ["external", "external", "external", "external"]),
		],
		"it outranks an escalation": ["repair-memory repair", f.failed(["incompatible", "gpu-oom"])],
		"recorded and not yet pushed": [
			"repair-memory repair",
			f.note(
				f.repaired(f.failed(["gpu-oom"]), ["down"]),
				[f.record("repair", "start", {"direction": "down"})],
			),
		],
		"host memory": ["needs-a-person escalate escalated", f.failed(["host-oom"])],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
