package klaud.rules.setup.smoke_command_test

import data.klaud.rules.setup.smoke_command as rule
import data.klaud.setup_test as repo

test_the_generator_accepts_the_command[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"an option": [[repo.drop(["programs", "tools/generate.py", "flags", 2])], {"setup.unknown-flag"}],
		"the keys": [[repo.drop(["programs", "tools/generate.py", "flags", 1])], {"setup.essential-flag"}],
		"the subcommand": [[repo.put(["programs", "tools/generate.py", "commands"], ["try"])], {"setup.unknown-subcommand"}],
		"no generator": [[repo.put(["programs"], {})], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}
