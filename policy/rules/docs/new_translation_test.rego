package klaud.rules.docs.new_translation_test

import data.klaud.lib.given_test as given
import data.klaud.rules.docs.new_translation as rule

test_findings[name] if {
	some name, case in {
		"a new page": [{"docs/evals_zh.md": "added"}, "current", 1],
		"a README": [{"docs/README_zh.md": "added"}, "current", 0],
		"an English page": [{"docs/evals.md": "added"}, "current", 0],
		"an old page": [{"docs/evals_zh.md": "modified"}, "current", 0],
		"a move": [{"docs/evals_zh.md": "added", "evals_zh.md": "deleted"}, "current", 0],
		"root layout": [{"docs/evals_zh.md": "added"}, "root", 0],
	}

	files := [{"path": path, "status": status} | some path, status in case[0]]
	got := rule.findings with input as given.change({"layout": case[1], "files": files})
	count(got) == case[2]
}
