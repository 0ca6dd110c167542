package klaud.rules.recipe.acceptance_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.acceptance as rule

test_lines[text] if {
	some text, want in {
		`  SGLANG_SIMULATE_ACC_LEN: '2.5'`: 1,
		`export TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS=2`: 1,
		`C="{\"synthetic_acceptance_length\": 2.8}"`: 1,
		`export SGLANG_SIMULATE_ACC_LEN="$GOLDEN"`: 0,
		`unset SGLANG_SIMULATE_ACC_LEN`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}
