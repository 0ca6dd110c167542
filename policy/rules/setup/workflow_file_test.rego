package klaud.rules.setup.workflow_file_test

import data.klaud.rules.setup.workflow_file as rule
import data.klaud.setup_test as repo

test_configured_workflows_exist[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"a moved sweep": [repo.renamed(repo.sweep, ".github/workflows/bench.yml"), {"setup.workflow-moved"}],
		"a moved smoke run": [repo.renamed(repo.smoke, ".github/workflows/try.yaml"), {"setup.workflow-moved"}],
		"deleted": [[repo.without_file(repo.sweep), repo.drop(["workflows", repo.sweep])], {"setup.workflow-absent"}],
		"never there": [[repo.put(["files"], []), repo.put(["workflows"], {})], {"setup.workflow-absent (warning)"}],
		"only unreadable": [[repo.drop(["workflows", repo.sweep])], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}
