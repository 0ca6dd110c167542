package klaud.rules.script.workspace_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.script.workspace as rule

test_lines[text] if {
	some text, want in {
		`mkdir -p /workspace/logs`: 1,
		`mkdir "/workspace/$A"`: 1,
		`mkdir -p /workspace/`: 0,
		`mkdir /tmp/a; cd /workspace/a`: 0,
		`mkdir /sgl-workspace/a`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}
