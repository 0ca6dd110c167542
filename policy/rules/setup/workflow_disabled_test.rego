package klaud.rules.setup.workflow_disabled_test

import data.klaud.rules.setup.workflow_disabled as rule
import data.klaud.setup_test as repo

test_needed_workflows_are_active[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"ours": [[repo.put(["github", "workflow_states", repo.check], "disabled_inactivity")], {"setup.disabled"}],
		"the sweep": [[repo.put(["github", "workflow_states", repo.sweep], "disabled_manually")], {"setup.disabled"}],
		"another": [[repo.put(["github", "workflow_states", ".github/workflows/docs.yml"], "disabled_manually")], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}
