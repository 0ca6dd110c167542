package klaud.rules.files.launcher_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.files.launcher as rule

test_paths[text] if {
	some text, want in {
		`p/runners/launch_b200.sh`: 1,
		`p/runners/README.md`: 0,
	}

	got := rule.findings with input as given.file(text, [])
	count(got) == want
}
