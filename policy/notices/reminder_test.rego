package klaud.notices.reminder_test

import data.klaud.conversation.given_test as given
import data.klaud.notices.reminder

test_paths[path] if {
	some path, want in {"inferencex-e2e/configs/amd-master.yaml": 1, "perf-changelog.yaml": 1, "benchmarks/a.sh": 1, "docs/benchmarks/a.md": 0}

	count(reminder.effects) == want with input as object.union(given.pull({}), {"files": [{"path": path}]})
}

test_a_closed_pull_request_gets_none if count(reminder.effects) == 0 with input as given.pull({"state": "closed"})
