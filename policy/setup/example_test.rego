# METADATA
# description: A repository in which everything works, for the tests of setup/ to spoil.
package klaud.setup_test

check := ".github/workflows/check.yml"

smoke := ".github/workflows/e2e-tests.yml"

sweep := ".github/workflows/run-sweep.yml"

_workflows := {
	check: {"text": "", "value": {
		"on": {
			"pull_request_target": {"types": ["opened", "reopened", "synchronize", "edited", "labeled", "unlabeled", "ready_for_review"]},
			"workflow_run": {"workflows": ["Sweep", "Smoke"], "types": ["completed"]},
			"merge_group": null,
		},
		"jobs": {"evaluate": {
			"permissions": {"actions": "read", "contents": "read", "pull-requests": "write", "statuses": "write"},
			"steps": [
				{"uses": "actions/checkout@1"},
				{"uses": "./vendored"},
				{"run": "klaud-policy check --status", "env": {"GITHUB_TOKEN": "${{ github.token }}"}},
			],
		}},
	}},
	".github/workflows/cache.yml": {"text": "", "value": {"on": "push", "jobs": {"cache": {"steps": [{"uses": "./vendored"}]}}}},
	".github/workflows/bot.yml": {"text": "contains(labels.*.name, 'klaud-adopt')", "value": {
		"on": {"workflow_run": {"workflows": ["Sweep", "Smoke"]}},
		"jobs": {"bot": {"steps": [{"run": "klaud-policy reconcile --all"}]}},
	}},
	sweep: {"text": concat(" ", data.settings.labels.primary), "value": {"name": "Sweep", "on": ["pull_request"]}},
	smoke: {"text": "python tools/generate.py", "value": {
		"name": "Smoke",
		"run-name": "e2e Test - ${{ inputs.test-name }}",
		"on": {"workflow_dispatch": {"inputs": {name: {} | some name in object.keys(data.settings.lifecycle.smoke.inputs)}}},
	}},
}

healthy := {
	"files": array.concat(sort(object.keys(_workflows)), ["configs/runners.yaml", "perf-changelog.yaml", "vendored/action.yml"]),
	"project": {"dir": ".", "layout": "current"},
	"workflows": _workflows,
	"programs": {"tools/generate.py": {"commands": ["test-config"], "flags": ["--config-files", "--config-keys", "--smoke"]}},
	"missing": [],
	"drift": [],
	"unreadable": {},
	"github": {
		"repository": "owner/name",
		"default_branch": "main",
		"account": "klaud-cold",
		"can_push": true,
		"scopes": ["repo", "workflow"],
		"failures": {},
		"workflow_states": {check: "active"},
		"protection": {"checks": [], "merge_queue": false},
		"rulesets": {"checks": ["klaud-policy"], "merge_queue": true},
	},
}

# The healthy repository after some edits, each a JSON patch.
edited(edits) := json.patch(healthy, edits)

put(path, value) := {"op": "add", "path": path, "value": value}

drop(path) := {"op": "remove", "path": path}

at(file, path) := array.concat(["workflows", file, "value"], path)

without_file(file) := put(["files"], [name | some name in healthy.files; name != file])

renamed(file, other) := [
	put(["files"], array.concat(without_file(file).value, [other])),
	put(["workflows", other], healthy.workflows[file]),
	drop(["workflows", file]),
]

# Each finding as its text's id, with " (warning)" if it cannot be an error.
texts(findings) := {concat("", [finding.text, _cap(finding)]) | some finding in findings}

_cap(finding) := " (warning)" if {
	finding.at_most == "warning"
} else := ""
