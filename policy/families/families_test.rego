package klaud.families_test

import data.klaud.families

_config(key, changes) := object.union(
	{
		"key": key, "file": "configs/nvidia-master.yaml", "image": "nvcr.io/org/engine:1.0.0", "runner": "cluster:b200-nv",
		"model_prefix": "dsv4", "precision": "fp4", "framework": "mori-sglang", "scenarios": ["agentic-coding"],
	},
	changes,
)

_keys(changes) := keys if {
	# regal ignore:with-outside-test-context
	keys := [group.keys | some group in families.groups] with input.configs as [_config("b", changes), _config("a", {})]
}

test_configs_of_one_curve_are_one_family if {
	every changes in [{}, {"runner": "b200"}, {"framework": "sglang-disagg"}, {"scenarios": ["fixed-seq-len", "agentic-coding"]}] {
		_keys(changes) == [["a", "b"]]
	}
}

test_another_curve_or_master_is_another_family if {
	every changes in [{"runner": "b300"}, {"precision": "fp8"}, {"model_prefix": "glm5"}, {"framework": "vllm"}, {"file": "z.yaml"}] {
		_keys(changes) == [["a"], ["b"]]
	}
}

test_a_config_without_agentx_is_alone if {
	fixed := {"scenarios": ["fixed-seq-len"]}
	groups := families.groups with input.configs as [_config("a", fixed), _config("b", fixed)]

	[[group.name, group.agentx] | some group in groups] == [
		["configs/nvidia-master.yaml:a", false],
		["configs/nvidia-master.yaml:b", false],
	]
}

test_two_spellings_are_one_image if {
	groups := families.groups with input.configs as [_config("a", {}), _config("b", {"image": "nvcr.io#org/engine:1.0.0"})]

	groups[0].images == ["nvcr.io/org/engine:1.0.0"]
}
