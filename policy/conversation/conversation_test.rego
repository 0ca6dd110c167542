package klaud.conversation_test

import data.klaud.conversation
import data.klaud.conversation.given_test as given

test_a_listed_owner_costs_no_team if {
	wanted := conversation.wanted with input as given.pull({"comments": [given.post(1, "vendor", given.signed), given.post(2, "rival", "Hi")]})
	[wanted.permissions, wanted.teams] == [{"vendor"}, set()]
}

test_another_signer_does if conversation.wanted.teams == {"@org/core"} with input as given.said("member", given.signed)

_unopened(id) := object.remove(given.sweep(id, {}), ["jobs"])

test_jobs_are_read_until_a_sweep_has_run[name] if {
	some name, [sweeps, want] in {
		"the newest first": [[_unopened(2), _unopened(1)], [2]],
		"it only validated": [[given.sweep(2, {"setup": "skipped"}), _unopened(1)], [1]],
		"it ran": [[given.sweep(2, given.green), _unopened(1)], []],
	}

	conversation.wanted.jobs == want with input as given.pull({"sweeps": sweeps})
}
