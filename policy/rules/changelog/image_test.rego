package klaud.rules.changelog.image_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.image as rule

test_findings[text] if {
	some text, wrong in {
		"Update the image from acme/engine:v1.2.1 to acme/engine:v1.2.13-cu130.": set(),
		"Update the image from acme/engine:v1.2.13-cu130 to acme/engine:v1.2.14.": {"acme/engine:v1.2.14"},
		"Bump to `docker.io/acme/engine:v1.2.13` (was acme/engine:v1.2.1)": set(),
		"Bump to acme/engine:v1.2.1": {"acme/engine:v1.2.1"},
		"Bump to acme/other:v1.2.13": {"acme/other:v1.2.13"},
		"Update the image from v1.2.1 to v1.2.13-cu130.": set(),
		"Update the engine's image from v1.2.1 to v1.2.14.": {"v1.2.14"},
		"Update the image from v1.2.1 to v1.2...cu130.": set(),
		"Move the router to nvcr.io#acme/router:nightly-0123abc": set(),
		"Re-pin PROXY_IMAGE to acme/proxy:2": set(),
		"Bump to acme/engine:v1.2.14 for its router": {"acme/engine:v1.2.14"},
		"Image: acme/engine:v1.2.1": {"acme/engine:v1.2.1"},
		"Image: acme/engine:v1.2.13-cu130, since it crashed on acme/engine:v1.2.1": set(),
		"Bump the engine (previous image: acme/engine:v1.2.1)": set(),
		"It is faster compared to acme/engine:v1.2.1": set(),
		"Bump the image, since it crashes on acme/engine:v1.2.1": set(),
		"Move from image acme/engine:v1.2.1 to acme/engine:v1.2.14": {"acme/engine:v1.2.14"},
		"Replace acme/engine:v1.2.1 with acme/engine:v1.2.14": {"acme/engine:v1.2.14"},
		"Replace acme/engine:v1.2.1 with acme/engine:v1.2.13": set(),
		"Raise the batch size from 0.5 to 0.8, as in https://example.com/a/b:c": set(),
	}

	changelog := {"added": [given.entry({"description": [text]})]}
	got := rule.findings with input as given.change({"configs": {"a": _config}, "changelog": changelog})
	{finding.values.image | some finding in got} == wrong
}

test_a_version_may_have_a_v_that_its_tag_lacks[image] if {
	changelog := {"added": [given.entry({"description": ["Update the image from v1.2.0 to v1.3.0rc14."]})]}
	some image, wrong in {"acme/engine:1.3.0rc14": 0, "acme/engine:11.3.0rc14": 1}
	config := given.created(given.side({"image": image}, {}))
	count(rule.findings) == wrong with input as given.change({"configs": {"a": config}, "changelog": changelog})
}

test_only_the_last_entry_of_a_config_is_judged if {
	first := given.entry({"description": ["Bump to acme/engine:v1.2.1"]})
	changelog := {"added": [first, object.union(first, {"index": 4})]}
	got := rule.findings with input as given.change({"configs": {"a": _config}, "changelog": changelog})
	{finding.path[0] | some finding in got} == {4}
}

_config := given.created(given.running(
	given.side({"image": "acme/engine:v1.2.13-cu130"}, {}),
	{"frontend": {"container_image": "nvcr.io/acme/router:nightly-0123abc456def"}},
))
