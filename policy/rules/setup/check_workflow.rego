# METADATA
# title: A workflow sets the status on every pull request
# description: |
#   Finds that no workflow runs `check --status`, or that the workflow misses events after which a required status
#   would never arrive.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 有工作流为每个 PR 设置状态
#     description: 发现没有工作流运行 `check --status`，或该工作流遗漏了某些事件，导致必需的状态永远不会出现。
package klaud.rules.setup.check_workflow

import data.klaud.setup

findings contains {"text": "setup.no-check"} if not setup.installed.check

findings contains {"text": "setup.trigger", "values": {"event": event}, "file": file, "path": ["on"]} if {
	file := min(setup.installed.check)

	some event in _needed
	every other in setup.installed.check {
		not setup.triggers[other][event]
	}
}

findings contains {"text": "setup.trigger-types", "values": {"types": sort(lacking)}, "file": file, "path": _path} if {
	some file in setup.installed.check
	types := object.get(setup.triggers[file].pull_request_target, "types", ["opened", "reopened", "synchronize"])

	lacking := _types - {name | some name in setup.as_list(types)}
	count(lacking) > 0
}

findings contains {"text": "setup.trigger-paths", "file": file, "path": array.concat(_path, [filter])} if {
	some file in setup.installed.check
	some filter in ["paths", "paths-ignore"]
	setup.triggers[file].pull_request_target[filter]
}

_path := ["on", "pull_request_target"]

_types := {"opened", "reopened", "synchronize", "edited", "labeled", "unlabeled", "ready_for_review"}

_needed contains "pull_request_target"

_needed contains "merge_group" if input.github.rulesets.merge_queue
