package klaud.rules.script.nounset_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.script.nounset as rule

test_lines[text] if {
	some text, want in {
		`set -u`: 1,
		`set -euo pipefail`: 1,
		`set -e -o nounset`: 1,
		`bash -u run.sh`: 1,
		`set -eo pipefail`: 0,
		`set +u`: 0,
		`unset -v a`: 0,
		`sort -u`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}
