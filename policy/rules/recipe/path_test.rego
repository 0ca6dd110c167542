package klaud.rules.recipe.path_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.path as rule

test_paths[text] if {
	some text, want in {
		`p/multi_node/srt-slurm-recipes/vllm/dsv4/8k1k/agg.yaml`: 1,
		`p/multi_node/srt-slurm-recipes/dsv4/vllm/b200-fp4/agentx/tp8.yaml`: 1,
		`p/multi_node/srt-slurm-recipes/dsv4/vllm/b200-fp4/agentx/disagg-1p1d.yaml`: 0,
		`p/single_node/srt-slurm-recipes/a.yaml`: 0,
	}

	got := rule.findings with input as given.file(text, [])
	count(got) == want
}
