package klaud.rules.files.deprecated_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.files.deprecated as rule

test_paths[text] if {
	some text, want in {
		`p/benchmarks/single_node/deprecated/a.sh`: 1,
		`p/configs/deprecated/a.yaml`: 1,
		`p/docs/deprecated.md`: 0,
	}

	got := rule.findings with input as given.file(text, [])
	count(got) == want
}
