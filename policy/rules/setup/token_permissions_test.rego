package klaud.rules.setup.token_permissions_test

import data.klaud.rules.setup.token_permissions as rule
import data.klaud.setup_test as repo

test_the_token_suits_the_bot[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"expired": [[_failure("repository", 401, "Bad credentials")], {"setup.rejected"}],
		"no access": [[_failure("repository", 404, "Not Found")], {"setup.no-access"}],
		"denied": [[_failure("workflows", 403, "Resource not accessible by personal access token")], {"setup.denied"}],
		"another 403": [[_failure("workflows", 403, "Actions are disabled")], set()],
		"a reader": [[repo.put(["github", "can_push"], false)], {"setup.no-push"}],
		"no scopes": [[repo.put(["github", "scopes"], [])], {"setup.no-repo-scope", "setup.no-workflow-scope (warning)"}],
		"not classic": [[repo.drop(["github", "scopes"])], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}

_failure(topic, status, message) := repo.put(["github", "failures", topic], {"status": status, "message": message})
