# METADATA
# title: Wait for room on the cluster
# description: >-
#   Applies when the next action would take GPUs, and telemetry is unreadable or shows a full cluster. A cluster
#   that stays full defers the candidate.
# custom:
#   zh:
#     title: 等待集群空出容量
#     description: 当下一个动作需要占用 GPU，而遥测数据不可靠或显示集群已满时适用。若集群持续满载，候选将被推迟。
package klaud.lifecycle.rules.no_capacity

import data.klaud.lifecycle.arbiter
import data.klaud.lifecycle.facts

_defer_at := facts.minutes_after(facts.full_since, facts.settings.capacity.full_hours * 60)

# METADATA
# description: The cluster is full, but has not been for long.
replacements contains {
	"rank": facts.rank.no_capacity,
	"action": "wait",
	"until": _defer_at,
	"record": facts.wait_record("full"),
	"text": "lifecycle.capacity.full",
	"values": {"action": arbiter.first.action, "cluster": facts.cluster_names, "until": facts.readable_time(_defer_at)},
} if {
	arbiter.first.action in facts.launches
	input.evidence.capacity == "none"
	facts.is_before(_defer_at)
}

# METADATA
# description: It has been full at every look for too long.
replacements contains {
	"rank": facts.rank.no_capacity,
	"action": "defer",
	"text": concat(".", ["lifecycle.deferred.full", facts.next_run]),
	"values": {"cluster": facts.cluster_names, "hours": floor(facts.minutes_since(facts.full_since) / 60)},
} if {
	arbiter.first.action in facts.launches
	input.evidence.capacity == "none"
	not facts.is_before(_defer_at)
}

# METADATA
# description: Telemetry is stale or unreadable, which delays the launch and never defers it.
replacements contains {
	"rank": facts.rank.no_capacity,
	"action": "wait",
	"until": until,
	"record": facts.wait_record("doubt"),
	"text": "lifecycle.capacity.doubt",
	"values": {"action": arbiter.first.action, "cluster": facts.cluster_names, "until": facts.readable_time(until)},
} if {
	arbiter.first.action in facts.launches
	input.evidence.capacity == "unknown"

	# A delay whose start cannot be recorded would never end.
	"wait" in facts.settings.actions
	until := facts.minutes_after(facts.doubt_since, facts.settings.capacity.doubt_minutes)
	facts.is_before(until)
}
