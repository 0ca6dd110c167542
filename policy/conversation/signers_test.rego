package klaud.conversation.signers_test

import data.klaud.conversation.given_test as given
import data.klaud.conversation.signers

_catch_all := {"pattern": "*", "owners": ["@org/core"]}

_team_line := {"pattern": "docs/", "owners": ["@Org/Core"]}

test_may_sign[name] if {
	some name, [login, line, teams, want] in {
		"listed, in another case": ["VENDOR", given.master_line, {}, "yes"],
		"another line's owner": ["rival", given.master_line, {}, "no"],
		"any owner covers the catch-all": ["rival", _catch_all, {}, "yes"],
		"a member": ["member", _team_line, {"@org/core": ["Member"]}, "yes"],
		"not a member": ["rival", _team_line, {"@org/core": ["Member"]}, "no"],
		"an unreadable team": ["rival", _team_line, {}, "unknown"],
		"an email address": ["rival", {"pattern": "a", "owners": ["a@example.com"]}, {}, "unknown"],
	}

	signers.may_sign(login, line) == want with input as given.pull({"teams": teams})
}
