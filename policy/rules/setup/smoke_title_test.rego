package klaud.rules.setup.smoke_title_test

import data.klaud.rules.setup.smoke_title as rule
import data.klaud.setup_test as repo

test_the_title_shows_the_key[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"no title": [[repo.drop(repo.at(repo.smoke, ["run-name"]))], {"setup.run-name"}],
		"another input": [[repo.put(repo.at(repo.smoke, ["run-name"]), "${{ inputs.test-name-2 }}")], {"setup.run-name"}],
		"no such input": [[repo.put(repo.at(repo.smoke, ["on"]), "push")], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}
