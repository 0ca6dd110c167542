package klaud.rules.recipe.draft_precision_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.draft_precision as rule

test_lines[text] if {
	some text, want in {
		`SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE: '1'`: 1,
		`export SGLANG_GLM_NEXTN_MOE_PTPC=true`: 1,
		`SGLANG_GLM_NEXTN_MOE_PTPC: '0'`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}
