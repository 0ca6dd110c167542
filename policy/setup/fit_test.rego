package klaud.fit_test

import data.klaud.fit
import data.klaud.setup_test as repo

test_only_what_does_not_fit_changes[name] if {
	inputs := ["on", "workflow_dispatch", "inputs"]
	some name, [edits, want] in {
		"healthy": [[], {}],
		"a moved sweep": [repo.renamed(repo.sweep, ".github/workflows/bench.yml"), {"lifecycle.sweep_workflow": "bench.yml"}],
		"a moved smoke run": [
			repo.renamed(repo.smoke, ".github/workflows/try.yml"),
			{"lifecycle.smoke.workflow": "try.yml", "sweeps.fork_workflow": "try.yml"},
		],
		"an input": [[repo.drop(repo.at(repo.smoke, array.concat(inputs, ["klaud-run"])))], {"lifecycle.smoke.inputs.klaud-run": ""}],
		"never the commit": [[repo.drop(repo.at(repo.smoke, array.concat(inputs, ["ref"])))], {}],
		"never the keys": [[repo.drop(["programs", "tools/generate.py", "flags", 1])], {}],
		"a flag": [
			[repo.drop(["programs", "tools/generate.py", "flags", 2])],
			{"lifecycle.smoke.inputs.generate-cli-command": "test-config --config-files {file} --config-keys {keys}"},
		],
		"a label": [[repo.put(["workflows", repo.sweep, "text"], "full-sweep-enabled")], {"lifecycle.labels.sweep": "full-sweep-enabled"}],
		"paths": [
			[repo.drop(["project"]), repo.without_file("configs/runners.yaml"), repo.put(["files", "-"], "ci/amd-master.yaml")],
			{"repository.masters": ["ci/amd-master.yaml"]},
		],
	}

	changes := fit.changes with input as repo.edited(edits)
	{concat(".", change.path): change.value | some change in changes} == want
}

test_often_broken_rules_start_as_warnings[name] if {
	some name, [merges, blocked, want] in {
		"five in a hundred": [100, {"changelog/tail": 5, "config/schema": 4}, {"changelog/tail"}],
		"once is not often": [3, {"changelog/tail": 1}, set()],
		"the body follows the title": [10, {"text/bilingual-title": 2}, {"text/bilingual-title", "text/bilingual-body"}],
		"no history": [0, {}, set()],
	}

	warnings := fit.warnings with input as {"history": {"merges": merges, "blocked": blocked}}
	{warning.path[1] | some warning in warnings} == want
}

test_workflows_await_the_real_names if {
	values := fit.workflow_values with input as repo.edited([repo.drop(repo.at(repo.smoke, ["name"]))])

	values.awaited.check == [repo.smoke, "Sweep"]
	values.installed.check == repo.check
}
