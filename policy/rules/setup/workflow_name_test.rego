package klaud.rules.setup.workflow_name_test

import data.klaud.rules.setup.workflow_name as rule
import data.klaud.setup_test as repo

test_runs_are_awaited_by_their_present_name[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"renamed": [[repo.put(repo.at(repo.sweep, ["name"]), "Other")], {"setup.not-awaited", "setup.unknown-name (warning)"}],
		"no event": [[repo.drop(repo.at(repo.check, ["on", "workflow_run"]))], {"setup.not-awaited"}],
		"not its end": [[repo.put(repo.at(repo.check, ["on", "workflow_run", "types"]), "requested")], {"setup.not-awaited"}],
		"a pattern": [[repo.put(repo.at(repo.check, ["on", "workflow_run", "workflows"]), "S*")], set()],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}

test_the_cure_escapes_what_github_reads_as_a_pattern[filter] if {
	some filter, want in {"C++ [GPU] {1}": {`"C\\+\\+ \\[GPU\\] {1}"`}, `C\+\+ \[GPU\] {1}`: set()}

	found := rule.findings with input as repo.edited([
		repo.put(repo.at(repo.sweep, ["name"]), "C++ [GPU] {1}"),
		repo.put(repo.at(repo.check, ["on", "workflow_run", "workflows"]), [filter, "Smoke"]),
	])
	{finding.values.filter | some finding in found; finding.file == repo.check} == want
}
