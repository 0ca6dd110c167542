package klaud.rules.docs.readme_twin_test

import data.klaud.lib.given_test as given
import data.klaud.rules.docs.readme_twin as rule

test_findings[name] if {
	some name, case in {
		"alone": [{"files": [_readme]}, ["docs.twin!"]],
		"together": [{"files": [_readme, {"path": "x/README_zh.md", "translation": "x/README.md"}]}, []],
		"no twin": [{"files": [{"path": "README.md"}]}, []],
		"another page": [{"files": [{"path": "guide.md", "translation": "guide_zh.md"}]}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_readme := {"path": "x/README.md", "translation": "x/README_zh.md"}
