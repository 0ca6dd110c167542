package klaud.rules.recipe.image_test

import data.klaud.lib.given_test as given
import data.klaud.rules.recipe.image as rule

test_findings[name] if {
	some name, case in {
		"both bumped": [_bump("vllm/vllm:2"), []],
		"left behind": [_bump("vllm/vllm:1"), ["recipe.image!"]],
		"an alias": [_bump("dynamo-vllm"), []],
		"enroot spelling": [_bump("docker.io#vllm/vllm:2"), []],
		"pinned": [_bump("vllm/vllm:2@sha256:ab"), []],
		"stale before": [{"layout": "root", "configs": {"a": given.edited(_stale, _stale)}}, []],
		"current layout": [object.union(_bump("vllm/vllm:1"), {"layout": "current"}), ["recipe.old-image!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

test_other_fields[layout][name] if {
	some layout in {"root", "transitional", "current"}

	# The config's new image, then the field before and after. The config had o/e:1@sha256:aa.
	some name, case in {
		"left behind": ["o/e:2", "o/e:1@sha256:aa", "o/e:1@sha256:aa", ["recipe.old-image!"]],
		"left behind, without the digest": ["o/e:2", "o/e:1", "o/e:1", ["recipe.old-image!"]],
		"bumped too": ["o/e:2", "o/e:1", "o/e:2", []],
		"only the digest moves": ["o/e:1@sha256:bb", "o/e:1", "o/e:1", []],
		"pinned by digest alone": ["o/e:2", "o/e@sha256:aa", "o/e@sha256:aa", []],
		"another image": ["o/e:2", "o/router:1", "o/router:1", []],
		"newly set to the old image": ["o/e:2", "o/router:1", "o/e:1", []],
	}

	config := given.edited(_routed("o/e:1@sha256:aa", case[1]), _routed(case[0], case[2]))
	got := rule.findings with input as given.change({"layout": layout, "configs": {"a": config}})
	given.summary(got) == case[3]
}

_routed(image, router) := given.running(given.side({"image": image}, {}), {"frontend": {"container_image": router}})

_side(image, container) := given.running(given.side({"image": image}, {}), {"model": {"container": container}})

_stale := _side("vllm/vllm:1", "vllm/vllm:0")

_bump(container) := {"layout": "root", "configs": {"a": given.edited(_side("vllm/vllm:1", "vllm/vllm:1"), _side("vllm/vllm:2", container))}}
