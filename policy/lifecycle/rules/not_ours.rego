# METADATA
# title: Leave other people's pull requests alone
# description: Applies when `start` did not open the pull request, and no maintainer has offered it for adoption.
# custom:
#   zh:
#     title: 不处理他人的 PR
#     description: 当 PR 并非由 `start` 创建，也没有维护者将其移交时适用。
package klaud.lifecycle.rules.not_ours

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: Upstream's candidates are judged in shadow instead.
proposals contains {
	"rank": facts.rank.not_ours,
	"action": "none",
	"text": "lifecycle.not-ours",
	"values": {"label": settings.labels.adopt},
} if {
	not facts.owned
	not facts.shadowed
	not facts.adopter
}
