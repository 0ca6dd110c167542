package klaud.rules.setup.path_test

import data.klaud.rules.setup.path as rule
import data.klaud.setup_test as repo

test_the_projects_files_exist[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"no changelog": [[repo.without_file("perf-changelog.yaml")], {"setup.no-file"}],
		"moved runners": [[repo.put(["files"], ["perf-changelog.yaml", "ci/runners.yaml"])], {"setup.file-moved"}],
		"outside the project": [[repo.put(["project", "dir"], "inferencex-e2e")], {"setup.no-file"}],
		"no masters": [[repo.drop(["project"])], {"setup.no-masters"}],
		"moved masters": [[repo.drop(["project"]), repo.put(["files", 0], "ci/amd-master.yaml")], {"setup.masters-moved"}],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}

test_a_path_of_the_overlay_keeps_its_place if {
	problem := {"file": "settings.yaml", "line": 3, "column": 1, "message": "no such folder", "help": ""}
	rule.findings == {problem} with input as repo.edited([repo.put(["missing"], [object.union(problem, {"rule": ""})])])
}
