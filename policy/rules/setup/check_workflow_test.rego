package klaud.rules.setup.check_workflow_test

import data.klaud.rules.setup.check_workflow as rule
import data.klaud.setup_test as repo

test_every_pull_request_gets_a_status[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"no workflow": [[repo.drop(["workflows", repo.check])], {"setup.no-check"}],
		"another event": [[repo.drop(repo.at(repo.check, ["on", "pull_request_target"]))], {"setup.trigger"}],
		"the default types": [[repo.put(repo.at(repo.check, ["on", "pull_request_target"]), null)], {"setup.trigger-types"}],
		"a path filter": [[repo.put(repo.at(repo.check, ["on", "pull_request_target", "paths"]), ["a"])], {"setup.trigger-paths"}],
		"a queue without its event": [[repo.drop(repo.at(repo.check, ["on", "merge_group"]))], {"setup.trigger"}],
		"no queue": [[repo.drop(repo.at(repo.check, ["on", "merge_group"])), repo.drop(["github", "rulesets"])], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}
