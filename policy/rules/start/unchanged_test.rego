package klaud.rules.start.unchanged_test

import data.klaud.rules.start.unchanged as rule

test_the_present_image_is_refused[image] if {
	config := {"key": "k", "file": "m.yaml", "line": 1, "image": "nvcr.io#a/b:1"}

	some image, want in {"nvcr.io#a/b:1": 1, "nvcr.io/a/b:1": 1, "nvcr.io/a/b:2": 0}

	count(rule.findings) == want with input as {"image": image, "configs": [config]}
}
