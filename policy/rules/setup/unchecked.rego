# METADATA
# title: What doctor could not check
# description: |
#   Names each thing that was not checked, and why, so that silence is never taken for a pass.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: doctor 未能检查的内容
#     description: 列出每项未检查的内容及原因，以免把没有报告当作通过。
package klaud.rules.setup.unchecked

import data.klaud.setup

findings contains {"text": _skipped[input.github.skipped]}

findings contains {"text": "setup.unchecked.github", "values": {"reason": input.github.failures.repository.message}}

findings contains {"text": text, "values": {"reason": failure.message}} if {
	some topic, text in _reads
	failure := input.github.failures[topic]
	not topic in setup.rejected
	not setup.denied[topic]
}

findings contains {"text": "setup.unchecked.writes"} if {
	input.github.default_branch
	not input.github.scopes
}

# No route that a token can read shows these.
findings contains {"text": "setup.unchecked.administration"}

findings contains {"text": "setup.unchecked.file", "values": {"reason": reason}, "file": file} if {
	some file, reason in input.unreadable
}

findings contains {"text": "setup.unchecked.command", "values": {"input": name}, "file": setup.found.smoke} if {
	some name in object.keys(setup.smoke_commands)
	not setup.generators[name]
}

findings contains {"text": "setup.unchecked.sweep-labels", "file": setup.found.sweep} if count(setup.named_labels) == 0

_skipped := {
	"offline": "setup.unchecked.offline",
	"no-token": "setup.unchecked.no-token",
	"no-repository": "setup.unchecked.no-repository",
}

_reads := {
	"account": "setup.unchecked.account",
	"role": "setup.unchecked.role",
	"labels": "setup.unchecked.labels",
	"workflows": "setup.unchecked.workflows",
	"protection": "setup.unchecked.protection",
	"rulesets": "setup.unchecked.rulesets",
	"pulls": "setup.unchecked.pulls",
	"statuses": "setup.unchecked.statuses",
}
