package klaud.rules.config.key_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.key as rule

test_findings[name] if {
	some name, case in {
		"agrees": [given.created(_side("glm5.2", "fp4")), set()],
		"another precision": [given.created(_side("glm5.2", "fp8")), {"precision"}],
		"a shorter prefix": [given.created(_side("glm5", "fp4")), {"model-prefix"}],
		"changed": [given.edited(_side("glm5.2", "fp4"), _side("glm5.2", "nvfp4")), {"precision"}],
		"as on the base": [given.edited(_side("glm5", "fp4"), _side("glm5", "fp4")), set()],
		"a broken base": [given.edited({"image": ""}, _side("glm5", "fp4")), set()],
	}

	got := rule.findings with input as given.change({"configs": {"glm5.2-fp4-b200-vllm": case[0]}})
	{finding.path[1] | some finding in got} == case[1]
}

_side(prefix, precision) := given.side({"model-prefix": prefix, "precision": precision}, {})
