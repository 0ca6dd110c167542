package klaud.conversation.due_test

import data.klaud.conversation.due
import data.klaud.conversation.given_test as given

test_ready_with_entry if due.ready_with_entry with input as given.pull({})

test_not_due[name] if {
	some name, difference in {
		"draft": {"pull": {"draft": true}},
		"no entry": {"changelog": {"added": []}},
		"merged": {"conversation": {"state": "merged"}},
	}

	not due.ready_with_entry with input as object.union(given.pull({}), difference)
}
