package klaud.rules.setup.action_test

import data.klaud.rules.setup.action as rule
import data.klaud.setup_test as repo

test_the_action_exists_and_is_cached[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"no copy": [[repo.without_file("vendored/action.yml")], {"setup.no-action"}],
		"no cache": [[repo.drop(["workflows", ".github/workflows/cache.yml"])], {"setup.cold-cache (warning)"}],
		"another commit": [[repo.put(repo.at(repo.check, ["jobs", "evaluate", "steps", 1, "uses"]), "o/n@2")], {"setup.cold-cache (warning)"}],
		"installed otherwise": [[repo.drop(repo.at(repo.check, ["jobs", "evaluate", "steps", 1]))], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}
