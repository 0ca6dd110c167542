package klaud.lifecycle.rules.handoff_test

import data.klaud.lifecycle.fixtures_test as f

test_verdict[name] if {
	some name, case in {
		"the label": ["handoff none handoff", f.label(f.running, "klaud-handoff")],
		"another label": ["smoke smoke", f.label(f.opened, "bug")],
		"the label outranks an abort": [
			"handoff none handoff",
			f.label(f.label(f.opened, "klaud-abort"), "klaud-handoff"),
		],
		"someone pushed": ["handoff none handoff", f.push(f.running, f.foreign("fix"))],
		"someone amended our commit": [
			"handoff none handoff",
			f.push(f.opened, object.union(f.commit("fix", "repair"), {"committer": "maintainer"})),
		],
		"a push under ours": [
			"handoff none handoff",
			f.push(f.push(f.opened, f.foreign("fix")), f.commit("top", "repair")),
		],
		"we pushed": ["smoke smoke", f.push(f.opened, f.commit("fix", "repair"))],
		"a push after an escalation": [
			"pushed-repair repair",
			f.push(f.paused(f.failed(["incompatible"]), "escalate", "escalated"), f.foreign("fix")),
		],
		"a second push once we went on": [
			"handoff none handoff",
			f.push(
				f.note(
					f.push(f.paused(f.failed(["incompatible"]), "escalate", "escalated"), f.foreign("fix")),
					[f.record("repair", "fix", {"external": true})],
				),
				f.foreign("more"),
			),
		],
		"the branch was rewound": ["handoff none handoff", f.note(f.opened, [f.record("smoke", "gone", {})])],
		"rewritten after an escalation": [
			"pushed-repair repair",
			f.note(f.opened, [f.record("escalate", "gone", {})]),
		],
	}

	[want, snapshot] := case
	f.verdict(snapshot) == want
}
