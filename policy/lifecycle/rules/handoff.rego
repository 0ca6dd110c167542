# METADATA
# title: Touch nothing once a person has taken over
# description: Applies when the handoff label is on, or someone else pushed although we had not asked for help.
# custom:
#   zh:
#     title: 有人接手后不再改动
#     description: 当 PR 带有接手标签，或在我们未求助时有他人推送了提交时适用。
package klaud.lifecycle.rules.handoff

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: The handoff label is on.
proposals contains {
	"rank": facts.rank.handoff,
	"action": "none",
	"outcome": "handoff",
	"text": "lifecycle.handoff.label",
	"values": {"label": settings.labels.handoff},
} if {
	settings.labels.handoff in input.pull.labels
}

# METADATA
# description: Someone else pushed, and we had not asked for help.
proposals contains {
	"rank": facts.rank.handoff,
	"action": "none",
	"outcome": "handoff",
	"text": "lifecycle.handoff.push",
	"values": {"committer": commit.committer, "commit": substring(commit.sha, 0, 12)},
} if {
	commit := facts.foreign_commits[0]
	not facts.adopter
	not facts.pause
}

# METADATA
# description: Someone rewrote the branch, and we had not asked for help.
proposals contains {
	"rank": facts.rank.handoff,
	"action": "none",
	"outcome": "handoff",
	"text": "lifecycle.handoff.rewritten",
	"values": {"commit": substring(facts.lost_head, 0, 12)},
} if {
	facts.lost_head
	not facts.pause
}
