package klaud.rules.setup.smoke_input_test

import data.klaud.rules.setup.smoke_input as rule
import data.klaud.setup_test as repo

test_github_accepts_the_dispatch[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"no dispatch": [[repo.put(repo.at(repo.smoke, ["on"]), "push")], {"setup.no-dispatch"}],
		"no inputs": [[repo.put(repo.at(repo.smoke, ["on"]), "workflow_dispatch")], {"setup.unknown-input", "setup.essential-input"}],
		"an option": [[repo.drop(_input("klaud-run"))], {"setup.unknown-input"}],
		"the commit": [[repo.drop(_input("ref"))], {"setup.essential-input"}],
		"a new required one": [[repo.put(_input("team"), {"required": true})], {"setup.required-input"}],
		"with a default": [[repo.put(_input("team"), {"required": true, "default": false})], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}

_input(name) := repo.at(repo.smoke, ["on", "workflow_dispatch", "inputs", name])
