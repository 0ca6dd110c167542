package klaud.rules.changelog.english_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.english as rule

test_findings[name] if {
	some name, case in {
		"English with symbols": [_saying("TP8 × 2 → 5 µs"), []],
		"Chinese": [_saying("更新镜像"), ["changelog.not-english!"]],
		"root layout": [object.union(_saying("更新镜像"), {"layout": "root"}), []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_saying(line) := {"changelog": {"added": [given.entry({"description": ["Update.", line]})]}}
