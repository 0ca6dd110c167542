package klaud.rules.setup.workflow_permissions_test

import data.klaud.rules.setup.workflow_permissions as rule
import data.klaud.setup_test as repo

test_the_job_may_do_its_work[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"read for write": [[repo.put(_job(["permissions", "statuses"]), "read")], {"setup.job-permission"}],
		"read-all": [[repo.put(_job(["permissions"]), "read-all")], {"setup.job-permission"}],
		"write-all": [[repo.put(_job(["permissions"]), "write-all")], set()],
		"the workflow's": [[repo.drop(_job(["permissions"])), repo.put(repo.at(repo.check, ["permissions"]), {})], {"setup.job-permission"}],
		"not stated": [[repo.drop(_job(["permissions"]))], set()],
		"an App's token": [[repo.put(_job(["permissions"]), {}), repo.put(_job(["steps", 2, "env", "GITHUB_TOKEN"]), "app")], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}

_job(path) := repo.at(repo.check, array.concat(["jobs", "evaluate"], path))
