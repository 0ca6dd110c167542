package klaud.rules.setup.unchecked_test

import data.klaud.rules.setup.unchecked as rule
import data.klaud.setup_test as repo

test_doubt_is_named[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"no token": [[repo.put(["github"], {"skipped": "no-token"})], {"setup.unchecked.no-token"}],
		"no answer": [[_failure("repository", 0, "refused")], {"setup.unchecked.github"}],
		"no rulesets": [[_failure("rulesets", 403, "Upgrade")], {"setup.unchecked.rulesets"}],
		"reported as denied": [[_failure("pulls", 403, "Resource not accessible")], set()],
		"not classic": [[repo.drop(["github", "scopes"])], {"setup.unchecked.writes"}],
		"broken YAML": [[repo.put(["unreadable", "a.yml"], "a tab")], {"setup.unchecked.file"}],
		"no generator": [[repo.put(["programs"], {})], {"setup.unchecked.command"}],
		"no label": [[repo.put(["workflows", repo.sweep, "text"], "")], {"setup.unchecked.sweep-labels"}],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want | {"setup.unchecked.administration"}
}

_failure(topic, status, message) := repo.put(["github", "failures", topic], {"status": status, "message": message})
