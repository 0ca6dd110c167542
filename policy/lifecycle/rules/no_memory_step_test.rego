package klaud.lifecycle.rules.no_memory_step_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"a step is left": ["repair-memory repair", f.failed(["gpu-oom"])],
		"a third step": ["no-memory-step escalate escalated", f.repaired(f.failed(["gpu-oom"]), ["down", "down"])],
		"back the other way": ["no-memory-step escalate escalated", f.repaired(f.failed(["gpu-oom"]), ["up"])],
		"both ways at once": [
			"no-memory-step escalate escalated",
			object.union(f.failed(["gpu-oom", "kv-cache-too-small"]), f.knobs([0.8])),
		],
		"shared": [
			"no-memory-step escalate escalated",
			object.union(
				f.failed(["gpu-oom"]),
				{"evidence": {"knobs": {"obstacles": [{"file": "r.yaml", "kind": "shared"}]}}},
			),
		],
		"computed": [
			"no-memory-step escalate escalated",
			object.union(
				f.failed(["gpu-oom"]),
				{"evidence": {"knobs": {"obstacles": [{"file": "r.yaml", "kind": "computed"}]}}},
			),
		],
		"absent": ["no-memory-step escalate escalated", object.union(f.failed(["gpu-oom"]), f.knobs([]))],
		"no room to go up": [
			"no-memory-step escalate escalated",
			object.union(f.failed(["kv-cache-too-small"]), f.knobs([0.93])),
		],
		"just room to go up": [
			"repair-memory repair",
			object.union(f.failed(["kv-cache-too-small"]), f.knobs([0.92])),
		],
		"a sixth repair": [
			"no-memory-step escalate escalated",
			f.repaired(f.failed(["gpu-oom"]), ["external", "external", "external", "external", "external"]),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
