# METADATA
# title: Escalate a failure that needs a person
# description: Applies when a job failed in a class that neither a rerun nor the memory knob cures, such as `incompatible`.
# custom:
#   zh:
#     title: 失败需要人工处理时上报
#     description: 当作业的失败类别（如 `incompatible`）无法靠重跑或调整显存参数解决时适用。
package klaud.lifecycle.rules.needs_a_person

import data.klaud.lifecycle.facts

# METADATA
# description: A job failed in one of those classes. A knob for the class outranks this while it has a step left.
proposals contains {
	"rank": facts.rank.needs_a_person,
	"action": "escalate",
	"cause": class,
	"text": "lifecycle.needs-a-person",
	"values": {"class": class, "job": job.name},
} if {
	some class, job in facts.failures
	class in facts.settings.escalate_classes
}
