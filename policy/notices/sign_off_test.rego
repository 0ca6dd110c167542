package klaud.notices.sign_off_test

import data.klaud.conversation.given_test as given
import data.klaud.notices.sign_off

_sweep := given.sweep(1, given.green)

_good := given.pull({"sweeps": [_sweep], "comments": [given.post(1, "vendor", given.signed), given.post(2, "rival", "/use 1")]})

_no_evals := [given.sweep(1, {"agentic / c4": "success"})]

test_verdict[name] if {
	some name, [difference, want] in {
		"all is well": [{}, "PASS: PASS PASS PASS PASS"],
		"another vendor": [{"conversation": {"comments": [given.post(1, "rival", given.signed)]}}, "REJECTED: FAIL PASS WARN PASS"],
		"empty boxes": [{"conversation": {"comments": [given.post(1, "vendor", given.blank)]}}, "REJECTED: PASS PASS WARN FAIL"],
		"a later change": [{"conversation": {"sweeps": [object.union(_sweep, {"current": false})]}}, "WARN: PASS WARN PASS PASS"],
		"a force push": [{"commits": [{"sha": "def"}]}, "REJECTED: PASS FAIL PASS PASS"],
		"no evals": [{"conversation": {"sweeps": _no_evals}}, "REJECTED: PASS FAIL PASS PASS"],
		"no evals, as asked": [
			{"conversation": {"sweeps": _no_evals}, "changelog": {"added": [{"value": {"no-evals": true}, "keys": [{"head": ["a"]}]}]}},
			"PASS: PASS PASS PASS PASS",
		],
		"unreadable jobs": [{"conversation": {"sweeps": [], "unread": [{"what": "jobs", "name": "1"}]}}, "WARN: PASS WARN PASS PASS"],
		"no entry": [{"changelog": {"added": []}}, "PASS: PASS N/A N/A PASS"],
	}

	some effect in sign_off.effects with input as object.union(_good, difference)
	sprintf("%s: %s", [effect.values.verdict, concat(" ", [check.state | some check in effect.values.checks])]) == want
}

test_a_draft_gets_none if count(sign_off.effects) == 0 with input as object.union(_good, {"pull": {"draft": true}})
