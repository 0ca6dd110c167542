package klaud.rules.setup.label_test

import data.klaud.rules.setup.label as rule
import data.klaud.setup_test as repo

test_labels_exist_and_start_sweeps[name] if {
	some name, [edits, want] in {
		"healthy": [[], set()],
		"renamed": [[repo.put(["workflows", repo.sweep, "text"], "full-sweep-enabled")], {"setup.bot-label", "setup.idle-label (warning)"}],
		"read elsewhere": [[repo.put(["workflows", repo.sweep, "text"], "")], set()],
		"another adopt label": [[repo.put(["workflows", ".github/workflows/bot.yml", "text"], "labels.*.name")], {"setup.adopt-label (warning)"}],
		"none on GitHub": [[repo.put(["github", "labels"], [])], {"setup.no-label (warning)"}],
	}

	found := rule.findings with input as repo.edited(edits)
	repo.texts(found) == want
}

test_labels_match_in_any_case if {
	found := rule.findings with input as repo.edited([repo.put(["github", "labels"], ["Klaud-Abort"])])
	lacking := {finding.values.label | some finding in found}

	lacking & {"klaud-abort", "klaud-handoff", ""} == {"klaud-handoff"}
}
